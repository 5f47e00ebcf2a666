//! The sudoku desk in words.

use super::{Language, Text, hints, names, sentences, spoken_time};
use crate::engine::sudoku::{Candidate, Cell, HouseKind};
use crate::say;
use crate::session::sudoku::{
    CellView, Ending, Finish, Flaw, Game, Jump, Move, Pen, Refused, Report, Role,
};

/// What a screen reader says of a cell: content, given or not, any conflict, then position.
pub fn cell(language: Language, cell: Cell, view: &CellView) -> String {
    let text = |text: Text| text.say(language).to_owned();
    let mut parts = Vec::new();
    if !view.is_hidden {
        parts.push(view.digit.map_or_else(|| text(Text::Empty), |digit| digit.to_string()));
    }
    parts.extend(view.is_given.then(|| text(Text::Given)));
    if !view.notes.is_empty() {
        let digits = names::bare_digits(view.notes);
        parts.push(if view.shows_candidates {
            say!(language, SpokenCandidates, digits)
        } else {
            say!(language, SpokenNotes, digits)
        });
    }
    parts.extend(view.flaw.map(|flaw| {
        text(match flaw {
            Flaw::Repeats(HouseKind::Row) => Text::RepeatsInRow,
            Flaw::Repeats(HouseKind::Column) => Text::RepeatsInColumn,
            Flaw::Repeats(HouseKind::Box) => Text::RepeatsInBox,
            Flaw::Differs => Text::Differs,
        })
    }));
    if !view.crossed.is_empty() {
        parts.push(say!(language, SpokenCrossed, digits = names::bare_digits(view.crossed)));
    } else if matches!(view.role, Some(Role::Evidence | Role::Target)) {
        parts.push(text(Text::SpokenEvidence));
    }
    parts.push(names::position(language, cell));
    parts.join(", ")
}

/// "Medium, 31 cells left".
pub fn summary(language: Language, game: &Game) -> String {
    let level = names::level(game.level()).say(language);
    say!(language, GameSummary, level, count = game.sheet().grid().blanks().len())
}

pub fn report(language: Language, report: &Report) -> String {
    let text = |text: Text| text.say(language).to_owned();
    match report {
        Report::Made(Move::Clear) => {
            sentences(&[Text::Cleared.say(language), Text::UndoBringsBack.say(language)])
        }
        Report::Made(step) | Report::HintApplied(step) => made(language, step),
        Report::Repeats(candidate, kind) => flawed(language, *candidate, Flaw::Repeats(*kind)),
        Report::Notes(cell, notes) if notes.is_empty() => {
            say!(language, NotesGone, cell = names::cell(language, *cell))
        }
        Report::Notes(cell, notes) => {
            say!(
                language,
                NotesNow,
                cell = names::cell(language, *cell),
                digits = names::digits(language, *notes)
            )
        }
        Report::Refused(Refused::Given) => text(Text::RefusedGiven),
        Report::Refused(Refused::Filled) => text(Text::RefusedFilled),
        Report::Refused(Refused::NoChange | Refused::StrikesSolution) => {
            text(Text::RefusedNoChange)
        }
        Report::NoSelection => text(Text::ChooseCell),
        Report::Undone(step) => say!(language, Undone, what = made(language, step)),
        Report::Redone(step) => say!(language, Redone, what = made(language, step)),
        Report::NothingToUndo => text(Text::NothingToUndo),
        Report::NothingToRedo => text(Text::NothingToRedo),
        Report::Rewound(count) => say!(language, Rewound, count = *count),
        Report::NotesMode(on) => text(if *on { Text::NotesOn } else { Text::NotesOff }),
        Report::Pen(Some(Pen::Digit(digit))) => say!(language, PenDigit, digit),
        Report::Pen(Some(Pen::Eraser)) => text(Text::PenEraser),
        Report::Pen(None) => text(Text::PenNone),
        Report::Paused(paused) => text(if *paused { Text::Paused } else { Text::Resumed }),
        Report::AllCorrect { left } => say!(language, AllCorrect, count = *left),
        Report::Wrong(wrong) => wrong
            .iter()
            .fold(say!(language, WrongCount, count = wrong.len()), |text, &(entry, flaw)| {
                sentences(&[&text, &flawed(language, entry, flaw)])
            }),
        Report::FullButWrong => text(Text::FullButWrong),
        Report::Ended(ended) => ending(language, *ended),
        Report::ReplayBegun => text(Text::ReplayBegun),
        Report::FinishedElsewhere => text(Text::FinishedElsewhere),
        Report::Searching(_) => text(Text::Searching),
        Report::Hint(hint) => hints::hint(language, hint),
        Report::HintDismissed => text(Text::HintDismissed),
        Report::Contents(house, grid) => names::contents(language, grid, *house),
        Report::Missing(house, digits) if digits.is_empty() => {
            say!(language, HouseComplete, house = names::house(language, *house))
        }
        Report::Missing(house, digits) => {
            say!(
                language,
                HouseLacks,
                house = names::house(language, *house),
                digits = names::digits(language, *digits)
            )
        }
        Report::Places(digit, cells) if cells.is_empty() => say!(language, DigitAbsent, digit),
        Report::Places(digit, cells) => {
            say!(language, DigitStands, digit, cells = names::cells(language, *cells))
        }
        Report::Progress { left, elapsed } => {
            say!(language, Progress, count = *left, time = spoken_time(language, *elapsed))
        }
        Report::WhichDigit => text(Text::WhichDigit),
        Report::Landed(at, view) => cell(language, *at, view),
        Report::NowhereToJump(Jump::NextConflict) => text(Text::NoConflict),
        Report::NowhereToJump(_) => text(Text::NoEmptyCell),
    }
}

pub fn ending(language: Language, Ending { finish, round }: Ending) -> String {
    let time = spoken_time(language, round.time);
    match finish {
        Finish::GaveUp => Text::Revealed.say(language).to_owned(),
        Finish::Solved if round.is_replay() => say!(language, SolvedInReplay, time),
        Finish::Solved if round.assisted => say!(language, SolvedWithHelp, time),
        Finish::Solved => say!(language, Solved, time),
    }
}

pub fn made(language: Language, step: &Move) -> String {
    let named = |cell: &Cell| names::cell(language, *cell);
    match step {
        Move::Enter { candidate: Candidate { cell, digit }, .. } => {
            say!(language, Entered, digit, cell = named(cell))
        }
        Move::Erase(cell) => say!(language, Erased, cell = named(cell)),
        Move::ToggleNote(Candidate { cell, digit }) => {
            say!(language, NoteChanged, digit, cell = named(cell))
        }
        Move::FillNotes => Text::NotesFilled.say(language).to_owned(),
        Move::RestoreNotes(cell) => say!(language, NotesRestored, cell = named(cell)),
        Move::Strike(removed) => {
            say!(language, Struck, removals = names::removals(language, removed))
        }
        Move::Clear => Text::Cleared.say(language).to_owned(),
        Move::Load { .. } => Text::Loaded.say(language).to_owned(),
        Move::Reveal => Text::Revealed.say(language).to_owned(),
    }
}

fn flawed(language: Language, Candidate { cell, digit }: Candidate, flaw: Flaw) -> String {
    let cell = names::cell(language, cell);
    match flaw {
        Flaw::Repeats(HouseKind::Row) => say!(language, DigitRepeatsInRow, digit, cell),
        Flaw::Repeats(HouseKind::Column) => say!(language, DigitRepeatsInColumn, digit, cell),
        Flaw::Repeats(HouseKind::Box) => say!(language, DigitRepeatsInBox, digit, cell),
        Flaw::Differs => say!(language, DigitDiffers, digit, cell),
    }
}
