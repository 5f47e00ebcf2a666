//! The puzzles solved, level by level.

use super::chart::Chart;
use crate::engine::sudoku::Level;
use crate::i18n::{self, Text, names};
use crate::session::sudoku::{Solves, weeks};
use crate::ui::shell::{now, t, use_store, words};
use crate::ui::sudoku::dailies::{describe_streak, use_streak};
use leptos::prelude::*;
use std::time::Duration;

#[component]
pub fn Statistics() -> impl IntoView {
    let solves: Solves = use_store().with(|storage| storage.get());
    let streak = use_streak();
    let levels = Level::ALL.into_iter().map(|level| level_figures(&solves, level));
    view! {
        <p>{words(move |language| describe_streak(language, streak.get()))}</p>
        <div class="statistics">{levels.collect_view()}</div>
        <p class="aside">{t(Text::StatisticsNote)}</p>
    }
}

fn level_figures(solves: &Solves, level: Level) -> impl IntoView + use<> {
    let (stats, weeks) = (solves.at_level(level), weeks(solves, level, now().day()));
    let time = |time: Option<Duration>| {
        time.map_or_else(|| t(Text::StatNone), |time| i18n::clock(time).into())
    };
    let figures: [(Text, Signal<String>); 5] = [
        (Text::StatSolved, stats.solved.to_string().into()),
        (Text::StatAssisted, stats.assisted.to_string().into()),
        (Text::StatBest, time(stats.best)),
        (Text::StatMedian, time(stats.median)),
        (Text::StatStreak, solves.streak(now().day(), Some(level)).to_string().into()),
    ];
    let figure = |(name, value)| view! { <div><dt>{t(name)}</dt><dd>{value}</dd></div> };
    view! {
        <section>
            <h3>{t(names::level(level))}</h3>
            <dl>{figures.into_iter().map(figure).collect_view()}</dl>
            {(!weeks.is_empty()).then(|| view! { <Chart weeks /> })}
        </section>
    }
}
