//! Walks through the text, and gathers neighbouring lines of cells.

use super::cause::Cause;
use super::collector::Collector;
use super::finding::{Finding, Reading};
use super::formats::moves::Move;
use super::formats::{self, link, opensudoku};
use super::layout::line::{self, Line};
use super::layout::run::Run;
use super::limits::Budget;
use super::lines::Lines;
use super::symbols::tidy;

pub struct Scanner {
    lines: Lines,
    budget: Budget,
    run: Run,
    collector: Collector,
    /// Whether the pieces so far of a very long line have held any puzzle.
    long_line_has_puzzle: bool,
    /// The first line with a link that held nothing. It is a cause only if nothing else is found.
    empty_link: Option<usize>,
}

impl Scanner {
    pub fn new(text: String) -> Self {
        Self {
            budget: Budget::after(&text),
            lines: Lines::new(text),
            run: Run::default(),
            collector: Collector::default(),
            long_line_has_puzzle: false,
            empty_link: None,
        }
    }

    pub fn is_over_budget(&self) -> bool {
        self.budget.is_exceeded()
    }

    pub fn count(&self) -> usize {
        self.collector.reading.findings.len()
    }

    pub fn reading(&mut self) -> &mut Reading {
        &mut self.collector.reading
    }

    /// Scans the next line, and says if there was one.
    pub fn scan_line(&mut self) -> bool {
        let Some((rest, number)) = self.lines.rest() else { return false };
        if let Some((games, length)) = opensudoku::read(rest, number) {
            self.lines.skip(length);
            self.close_run();
            for game in games {
                self.collector.keep_whole(game);
            }
        } else if let Some(piece) = self.lines.next_piece() {
            let (text, starts_line, ends_line) =
                (tidy(piece.text), piece.starts_line, piece.ends_line);
            let number = piece.number;
            if starts_line && ends_line {
                self.take_line(number, &text);
            } else {
                self.take_piece(number, &text, ends_line);
            }
        }
        if self.lines.rest().is_none() {
            self.close_run();
            self.collector.finish();
            if let Some(line) = self.empty_link.filter(|_| self.count() == 0) {
                self.collector.keep_whole(Finding::refused(Cause::KeyOnly).at(line));
            }
        }
        true
    }

    fn take_line(&mut self, number: usize, text: &str) {
        if let Some(step) = Move::parse(text) {
            self.close_run();
            return self.collector.play(step);
        }
        let line = self.in_known_format(text).unwrap_or_else(|| line::classify(text));
        if matches!(line, Line::Text) {
            self.close_run();
            self.collector.note_text(text);
            self.empty_link =
                self.empty_link.or(text.split(' ').any(link::is_link).then_some(number));
        }
        self.take(number, line);
    }

    fn take_piece(&mut self, number: usize, text: &str, ends_line: bool) {
        if let Some(line) = self.in_known_format(text).or_else(|| line::whole_puzzles(text)) {
            self.long_line_has_puzzle = true;
            self.take(number, line);
        }
        if ends_line && !std::mem::take(&mut self.long_line_has_puzzle) {
            self.take(number, Line::Whole(vec![Finding::refused(Cause::LongLine)]));
        }
    }

    fn in_known_format(&mut self, text: &str) -> Option<Line> {
        Some(formats::in_line(text, &mut self.budget))
            .filter(|all| !all.is_empty())
            .map(Line::Whole)
    }

    fn take(&mut self, number: usize, line: Line) {
        if let Line::Whole(findings) = line {
            self.close_run();
            for finding in findings {
                self.collector.keep_whole(finding.at(number));
            }
        } else {
            self.run.add(number, line);
            if self.run.should_close() {
                self.close_run();
            }
        }
    }

    fn close_run(&mut self) {
        let (grids, other_lines) = std::mem::take(&mut self.run).assemble();
        self.collector.reading.other_lines += other_lines;
        for grid in grids {
            self.collector.keep_grid(grid);
        }
    }
}
