//! The photos that drafts were read from. They stay in this tab, and out of the saved records.

use crate::platform::pictures;
use crate::scan::Picture;
use crate::session::editor::PhotoId;
use crate::ui::shell::{Seeds, use_seeds};
use leptos::prelude::*;
use std::sync::Arc;

/// Undo can go back to a draft from an earlier photo, but each takes megabytes.
const PHOTOS_KEPT: usize = 3;

#[derive(Clone)]
pub struct Photo {
    pub straightened: Arc<Picture>,
    /// Lets the player point out the grid's corners, for as long as the whole picture is at hand.
    pub adjust: Option<Arc<dyn Fn() + Send + Sync>>,
}

#[derive(Clone, Copy)]
pub struct Photos {
    latest: RwSignal<Vec<(PhotoId, Photo)>>,
    seeds: Seeds,
}

pub fn provide() {
    provide_context(Photos { latest: RwSignal::default(), seeds: use_seeds() });
}

pub fn use_photos() -> Photos {
    expect_context()
}

impl Photos {
    pub fn add(self, photo: Photo) -> PhotoId {
        let id = PhotoId(self.seeds.seed() as u32);
        self.insert(id, photo);
        id
    }

    pub fn get(self, id: PhotoId) -> Option<Photo> {
        self.latest.read().iter().find(|(kept, _)| *kept == id).map(|(_, photo)| photo.clone())
    }

    /// Keeps the photo on show over a reload, and brings it back after one.
    pub async fn keep_over_reload(self, id: PhotoId) {
        match (self.get(id), pictures::kept_for_tab(id.0)) {
            (Some(photo), None) => {
                let Picture { width, height, rgba } = &*photo.straightened;
                pictures::keep_for_tab(id.0, *width, *height, rgba);
            }
            (None, Some(file)) => {
                let decoded = pictures::decode(&file, Picture::fitted_size).await;
                let Some((width, height, rgba)) = decoded else { return };
                let straightened = Arc::new(Picture { width, height, rgba });
                self.insert(id, Photo { straightened, adjust: None });
            }
            _ => {}
        }
    }

    fn insert(self, id: PhotoId, photo: Photo) {
        let mut photos = self.latest.write();
        photos.insert(0, (id, photo));
        photos.truncate(PHOTOS_KEPT);
    }
}
