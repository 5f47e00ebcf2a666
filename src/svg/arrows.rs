//! The lines of a drawing: links between candidates, and rays from digits.

use super::geometry::{CELL, NOTE, Point, circle};
use super::shape::Canvas;
use crate::engine::sudoku::explain::{Node, Strength};
use crate::engine::sudoku::{HouseKind, HouseSet};
use crate::session::pages::{DrawnLink, Ray};

const ARROWHEAD: i32 = 95;
/// How far aside a link between neighbouring notes bends.
const LOOP: i32 = CELL / 2;
/// The ring around a digit that a ray starts from.
const RING: i32 = CELL * 40 / 100;

/// An arc, since a straight link along a row would run through every note on its way.
pub fn link(canvas: &mut Canvas, link: &DrawnLink) {
    let pairs = notes(link.from).flat_map(|from| notes(link.to).map(move |to| (from, to)));
    let Some((from, to)) = pairs.min_by_key(|&(from, to)| (to - from).length()) else {
        return;
    };
    let span = to - from;
    // The marks around neighbouring notes overlap, so only a loop shows beside them.
    let is_cramped = span.length() < 3 * NOTE;
    let bulge = if is_cramped { LOOP } else { (span.length() / 7).clamp(CELL / 4, CELL * 6 / 10) };
    let (middle, aside) = (from.halfway_to(to), span.quarter_turned().scaled_to(bulge));
    let bend = if (middle + aside).is_on_board() { middle + aside } else { middle - aside };
    let (start, tip) = (from.towards(bend, NOTE), to.towards(bend, NOTE));
    // Between the notes of one cell there is no room for a head.
    let (end, head) = if span.length() > CELL * 7 / 10 {
        let base = tip.towards(bend, ARROWHEAD);
        let barb = (tip - base).quarter_turned().scaled_to(ARROWHEAD * 45 / 100);
        (base, format!("M{tip}L{} {}z", base + barb, base - barb))
    } else {
        (tip, String::new())
    };
    let strength = match link.strength {
        Strength::Strong => "strong",
        Strength::Weak => "weak",
    };
    let kind = format!("{strength} {}", if link.is_current { "current" } else { "told" });
    canvas.path("bundle", bundle(link.from) + &bundle(link.to));
    canvas.path(format!("link {kind}"), format!("M{start}Q{bend} {end}"));
    canvas.path(format!("head {kind}"), head);
}

pub fn rays(canvas: &mut Canvas, rays: &[Ray]) {
    let (mut rings, mut lines) = (String::new(), String::new());
    for ray in rays {
        let [from, to] = [ray.from, ray.to].map(Point::of_cell);
        rings += &format!("M{from}{}", circle(RING));
        lines += &format!("M{}L{}", from.towards(to, RING), to.towards(from, CELL / 4));
    }
    canvas.path("ray", lines);
    canvas.path("blocker", rings);
}

fn notes(node: Node) -> impl Iterator<Item = Point> {
    node.candidates().iter().map(Point::of_note)
}

/// A bar behind the candidates of a group that lies in a line.
fn bundle(node: Node) -> String {
    let is_in_one = |kind| HouseSet::touched_by(node.cells, kind).len() == 1;
    match (notes(node).next(), notes(node).skip(1).last()) {
        (Some(first), Some(last)) if is_in_one(HouseKind::Row) || is_in_one(HouseKind::Column) => {
            format!("M{first}L{last}")
        }
        _ => String::new(),
    }
}
