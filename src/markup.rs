//! The HTML that the live boards, diagrams, print and the pre-rendered pages have in common.
//!
//! Only digits and our own messages go in here, never a player's text, so nothing needs escaping.

use crate::engine::sudoku::practice::Exercise;
use crate::engine::sudoku::{Cell, Digit, House, HouseKind, Puzzle};
use crate::engine::tictactoe::Mark;
use crate::i18n::{Language, Text, names};
use crate::say;
use crate::session::sudoku::{BoardView, CellView, Role, Stage};

/// The classes that style a cell.
pub fn cell_class(view: &CellView) -> String {
    let classes = [
        (true, "cell"),
        (view.is_given, " given"),
        (view.flaw.is_some(), " flawed"),
        (view.is_peer, " peer"),
        (view.is_twin, " twin"),
        (view.role == Some(Role::Region), " region"),
        (view.role == Some(Role::Evidence), " evidence"),
        (view.role == Some(Role::Target), " target"),
    ];
    classes.iter().filter(|(applies, _)| *applies).map(|(_, class)| *class).collect()
}

/// What a cell shows: its digit, or its notes with a step's rings and crosses.
pub fn cell_face(view: &CellView) -> String {
    let note = |digit: Digit| {
        let mark = match digit {
            _ if view.crossed.contains(digit) => " crossed",
            _ if view.ringed.contains(digit) => " ringed",
            _ => "",
        };
        format!("<i class=\"n{digit}{mark}\">{digit}</i>")
    };
    view.digit.map_or_else(|| view.notes.iter().map(note).collect(), |digit| digit.to_string())
}

/// A picture of a board, which a screen reader knows only by `label`.
pub fn diagram(board: &BoardView, label: &str) -> String {
    let cell = |cell: Cell| {
        let view = &board[cell];
        format!(
            "<div class=\"{}\"><span class=\"face\">{}</span></div>",
            cell_class(view),
            cell_face(view)
        )
    };
    let mut html = format!("<div class=\"board\" role=\"img\" aria-label=\"{label}\">");
    for row in HouseKind::Row.houses() {
        html += "<div class=\"row\">";
        html.extend(row.cells().iter().map(cell));
        html += "</div>";
    }
    html + "</div>"
}

/// A lesson's position, with its step drawn as far as `stage`.
pub fn example_diagram(language: Language, example: &Exercise, stage: Stage) -> String {
    let mut board = BoardView::of_lesson(&example.position, &example.step);
    board.draw_step(&example.step, &example.position, stage);
    diagram(&board, Text::Diagram.say(language))
}

/// Puzzles to print.
pub struct Pack<'a> {
    pub puzzles: &'a [Puzzle],
    pub per_page: usize,
    pub with_solutions: bool,
}

/// One `<section>` for each sheet of paper. The solutions start on a sheet of their own.
pub fn printout(language: Language, pack: &Pack<'_>) -> String {
    let mut html = String::new();
    for is_solution in
        [false, true].into_iter().filter(|&is_solution| pack.with_solutions || !is_solution)
    {
        for (sheet, puzzles) in pack.puzzles.chunks(pack.per_page).enumerate() {
            html += &format!("<section class=\"per-page-{}\">", pack.per_page);
            for (number, puzzle) in (sheet * pack.per_page + 1..).zip(puzzles) {
                let (caption, grid) = if is_solution {
                    (say!(language, PrintedSolution, number), puzzle.solution())
                } else {
                    (
                        say!(
                            language,
                            PrintedPuzzle,
                            number,
                            level = names::level(puzzle.level()).say(language)
                        ),
                        puzzle.givens(),
                    )
                };
                let board = diagram(&BoardView::new(grid, puzzle.givens()), &caption);
                html += &format!("<figure><figcaption>{caption}</figcaption>{board}</figure>");
            }
            html += "</section>";
        }
    }
    html
}

/// A lesson's position in words: a list item for each row, with the candidates if it needs them.
pub fn position_as_text(language: Language, exercise: &Exercise) -> String {
    let board = BoardView::of_lesson(&exercise.position, &exercise.step);
    let content = |cell: Cell| match board[cell] {
        CellView { digit: Some(digit), .. } => digit.to_string(),
        CellView { notes, .. } if notes.is_empty() => Text::Empty.say(language).to_owned(),
        CellView { notes, .. } => {
            say!(language, SpokenCandidates, digits = names::bare_digits(notes))
        }
    };
    let row = |row: House| {
        let (house, cells) = (names::house(language, row), row.cells());
        let contents = cells.iter().map(content).collect::<Vec<_>>().join(", ");
        format!("<li>{}</li>", say!(language, HouseContents, house, contents))
    };
    HouseKind::Row.houses().iter().map(row).collect()
}

/// A drawn X or O.
pub fn mark(mark: Mark) -> &'static str {
    match mark {
        Mark::X => {
            r#"<svg viewBox="0 0 24 24"><path pathLength="1" d="M6 6l12 12"/><path pathLength="1" d="M18 6L6 18"/></svg>"#
        }
        Mark::O => {
            r#"<svg class="o" viewBox="0 0 24 24"><path pathLength="1" d="M12 5a7 7 0 100 14 7 7 0 100-14"/></svg>"#
        }
    }
}

/// One of the [`icons`].
pub fn icon(outline: &str) -> String {
    format!(r#"<svg viewBox="0 0 24 24"><path d="{outline}"/></svg>"#)
}

/// The outlines of the icons, on a 24 by 24 grid.
pub mod icons {
    pub const BRAND: &str = "M9 3v18M15 3v18M3 9h18M3 15h18";
    pub const MENU: &str = "M4 7h16M4 12h16M4 17h16";
    pub const CLOSE: &str = "M6 6l12 12M18 6L6 18";
    pub const UNDO: &str = "M9 5L4 10l5 5M4 10h11a5 5 0 010 10h-3";
    pub const REDO: &str = "M15 5l5 5-5 5M20 10H9a5 5 0 000 10h3";
    pub const ERASE: &str = "M9 5h12v14H9l-6-7zM12 9l6 6M18 9l-6 6";
    pub const NOTES: &str = "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4";
    pub const CHECK: &str = "M4 13l5 5L20 6";
    pub const HINT: &str = "M9 17c0-3-3-4-3-8a6 6 0 0112 0c0 4-3 5-3 8zM10 21h4";
    pub const PAUSE: &str = "M9 6v12M15 6v12";
    /// One for each of `Page::SECTIONS`.
    pub const SECTIONS: [&str; 3] = [MARKS, GRID, HINT];
    const GRID: &str = "M3 3h18v18H3zM9 3v18M15 3v18M3 9h18M3 15h18";
    const MARKS: &str = "M3 3l8 8M11 3l-8 8M12.5 17a4.5 4.5 0 109 0 4.5 4.5 0 10-9 0";
}
