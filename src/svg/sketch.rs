//! A lesson's picture.

use super::geometry::{BOARD, CELL, Point, circle, cross, in_each, square};
use super::shape::{Canvas, Shape};
use crate::session::course::Picture;

pub fn sketch(picture: &Picture) -> Vec<Shape> {
    let box_lines = [BOARD / 3, BOARD * 2 / 3].map(|at| format!("M{at} 0V{BOARD}M0 {at}H{BOARD}"));
    let lines = picture.lines.iter().map(|ends| ends.map(Point::of_cell));
    let dot = circle(CELL * 42 / 100);
    let mut canvas = Canvas::default();
    canvas.path("shaded", in_each(picture.shaded, &square(CELL / 2 + 16)));
    canvas.path("boxes", box_lines.concat());
    canvas.path("lines", lines.map(|[from, to]| format!("M{from}L{to}")).collect());
    canvas.path("dots", in_each(picture.dots, &dot));
    canvas.path("rings", in_each(picture.rings, &dot));
    canvas.path("crosses", in_each(picture.crosses, &cross(CELL / 3)));
    canvas.0
}
