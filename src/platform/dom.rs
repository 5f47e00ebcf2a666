//! The few things that are done to the document directly: focus, and listening outside the app.

use leptos::prelude::document;
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, EventTarget, HtmlAnchorElement, HtmlElement};

pub fn find(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok().flatten().map(JsCast::unchecked_into)
}

/// Focuses the first match, and says whether it took the focus.
pub fn focus(selector: &str) -> bool {
    find(selector).is_some_and(|element| element.focus().is_ok() && has_focus(selector))
}

/// Whether the focus is on, or inside, something that matches.
pub fn has_focus(selector: &str) -> bool {
    document().active_element().is_some_and(|element| closest(&element, selector).is_some())
}

/// Whether nothing has the focus, or what has it can no longer be seen.
pub fn focus_is_lost() -> bool {
    document().active_element().is_none_or(|element| {
        element.tag_name() == "BODY" || element.get_client_rects().length() == 0
    })
}

pub fn closest(element: &Element, selector: &str) -> Option<Element> {
    element.closest(selector).ok().flatten()
}

/// The element that an event happened in, or its nearest ancestor, that matches.
pub fn target_within(event: &Event, selector: &str) -> Option<Element> {
    closest(&event.target()?.dyn_into().ok()?, selector)
}

pub fn set_root_attribute(name: &str, value: &str) {
    if let Some(root) = document().document_element() {
        _ = root.set_attribute(name, value);
    }
}

/// Listens for as long as the page lives.
pub fn listen(target: &EventTarget, event: &str, handler: Box<dyn FnMut(Event)>) {
    _ = target.add_event_listener_with_callback(
        event,
        Closure::wrap(handler).into_js_value().unchecked_ref(),
    );
}

/// Acts as a click on a link would, which with a file name is a download.
pub fn follow_link(address: &str, save_as: Option<&str>) {
    let (Ok(link), Some(body)) = (document().create_element("a"), document().body()) else {
        return;
    };
    let link: HtmlAnchorElement = link.unchecked_into();
    link.set_href(address);
    if let Some(name) = save_as {
        link.set_download(name);
    }
    _ = body.append_child(&link);
    link.click();
    link.remove();
}
