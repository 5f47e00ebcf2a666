//! One damaged item of a list costs only itself.

use crate::tab::Tab;
use tretre::save::{KeyValueStore, MemoryStore, Problem, StoreError, Unreadable};
use tretre::session::editor::Editor;
use tretre::session::pack::Packs;
use tretre::session::sudoku::HelpSeen;

const SOLVES: &str = "tretre:sudoku:solves";

fn solves_with(odd_one: &str) -> MemoryStore {
    let mut lines: Vec<String> = (0..3000).map(|at| format!(r#""{at} easy 60 alone""#)).collect();
    lines[1500] = odd_one.to_owned();
    let store = MemoryStore::default();
    store.put(SOLVES, Some(&format!(r#"{{"version":2,"lines":[{}]}}"#, lines.join(",")))).unwrap();
    store
}

#[test]
fn the_other_solves_show_and_travel_and_the_bad_line_is_set_aside() {
    for bad in [r#""1500 easy sixty alone""#, "null", "7", r#""1500 ea"sy 60 alone""#] {
        let unnoticed = Tab::on(&solves_with(bad)).backup();
        let mut tab = Tab::on(&solves_with(bad));
        assert_eq!(tab.solves().all().len(), 2999, "{bad}");
        assert_eq!(tab.storage.problems(), [Problem::Record(Unreadable::Damaged)]);
        let aside = tab.store.get("tretre:set-aside:1:sudoku:solves").unwrap().unwrap();
        assert!(aside.contains(bad));

        let mut reloaded = tab.another();
        assert_eq!((reloaded.solves().all().len(), reloaded.storage.problems()), (2999, &[][..]));
        for file in [unnoticed, tab.backup()] {
            let mut other = Tab::fresh();
            let (first, again) = (other.restore(&file), other.restore(&file));
            assert_eq!(
                [first.solves, first.set_aside, again.solves, again.set_aside],
                [2999, 1, 0, 0]
            );
        }
    }
}

#[test]
fn in_a_full_store_they_show_and_nothing_is_written_over() {
    let store = solves_with("null");
    let before = store.get(SOLVES);
    store.fail_with(Some(StoreError::Full));
    let mut tab = Tab::on(&store);
    assert_eq!([(); 2].map(|()| tab.solves().all().len()), [2999; 2]);
    assert_eq!(store.get(SOLVES), before);
}

#[test]
fn every_other_list_keeps_its_good_items() {
    let store = MemoryStore::default();
    for line in include_str!("../fixtures/storage-v3.txt").lines() {
        let (key, text) = line.split_once(' ').unwrap();
        let lists = ["lines", "drafts", "packs", "tallies"].map(|list| format!(r#""{list}":["#));
        let damage = |text: String, list: &String| text.replace(list, &format!(r#"{list}"?","#));
        store.put(key, Some(&lists.iter().fold(text.to_owned(), damage))).unwrap();
    }
    let mut tab = Tab::on(&store);
    assert_eq!(tab.storage.get::<HelpSeen>().iter().count(), 2);
    assert_eq!(tab.storage.get::<Editor>().earlier().len(), 4);
    assert_eq!(tab.storage.get::<Packs>().0.len(), 1);
    assert_eq!((tab.progress().lessons_done(), tab.results()), (1, [2, 0, 0]));
    tab.solves();
    assert_eq!(store.keys().unwrap().iter().filter(|key| key.contains("set-aside")).count(), 6);
}
