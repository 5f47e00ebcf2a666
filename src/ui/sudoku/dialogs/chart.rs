//! One level's times over the weeks: drawn, and the same figures as a table.

use crate::i18n::{self, Text};
use crate::say;
use crate::session::sudoku::{LevelStats, WEEKS, Week};
use crate::ui::shell::{day_and_month, t, words};
use crate::ui::widgets::Disclosure;
use leptos::prelude::*;
use std::time::Duration;

/// The plot's edges, in the units of the picture.
const LEFT: u32 = 46;
const WEEK_WIDTH: u32 = 22;
const TOP: u64 = 10;
const BOTTOM: u64 = 80;

#[component]
pub fn Chart(weeks: Vec<Week>) -> impl IntoView {
    let slowest = weeks.iter().filter_map(|week| week.stats.median).max();
    let picture = slowest.map(|slowest| view! { <Picture weeks=weeks.clone() slowest /> });
    let time = |time: Option<Duration>| {
        time.map_or_else(|| t(Text::StatNone), |time| i18n::clock(time).into())
    };
    let row = move |Week { monday, stats, .. }| {
        view! {
            <tr>
                <th scope="row">{words(move |language| day_and_month(language, monday))}</th>
                <td>{stats.solved.to_string()}</td>
                <td>{time(stats.best)}</td>
                <td>{time(stats.median)}</td>
            </tr>
        }
    };
    let headings = [Text::StatWeek, Text::StatSolved, Text::StatBest, Text::StatMedian];
    view! {
        {picture}
        <Disclosure summary=t(Text::StatTable)>
            <table>
                <thead><tr>{headings.into_iter().map(|text| view! { <th scope="col">{t(text)}</th> }).collect_view()}</tr></thead>
                <tbody>{weeks.into_iter().map(row).collect_view()}</tbody>
            </table>
        </Disclosure>
    }
}

#[component]
fn Picture(weeks: Vec<Week>, slowest: Duration) -> impl IntoView {
    // A whole number of minutes, so that the axis is easy to read.
    let ceiling = slowest.as_secs().div_ceil(60).max(1).saturating_mul(60);
    let points = |figure: fn(&LevelStats) -> Option<Duration>| {
        let point = |week: &Week| {
            let height = figure(&week.stats)?.as_secs().saturating_mul(BOTTOM - TOP) / ceiling;
            Some(format!("{} {}", LEFT + 6 + week.number * WEEK_WIDTH, BOTTOM - height))
        };
        weeks.iter().filter_map(point).collect::<Vec<_>>()
    };
    let series = |class: &'static str, points: Vec<String>| {
        let dots: String = points.iter().map(|point| format!("M{point}h0")).collect();
        view! { <g class=class><path d=format!("M{}", points.join("L")) /><path class="dots" d=dots /></g> }
    };
    let right = LEFT + 12 + (WEEKS - 1) * WEEK_WIDTH;
    let label = |x: u32, y: u64, anchor: &'static str, text: Signal<String>| {
        view! { <text x=x.to_string() y=y.to_string() text-anchor=anchor>{text}</text> }
    };
    view! {
        <svg class="chart" viewBox="0 0 302 98" role="img" aria-label=words(|language| say!(language, StatChart, weeks = WEEKS))>
            <path class="axes" d=format!("M{LEFT} {TOP}H{right}M{LEFT} {BOTTOM}H{right}") />
            {label(LEFT - 4, TOP + 4, "end", i18n::clock(Duration::from_secs(ceiling)).into())}
            {label(LEFT - 4, BOTTOM + 4, "end", i18n::clock(Duration::ZERO).into())}
            {label(LEFT, BOTTOM + 15, "start", words(|language| say!(language, StatWeeksAgo, weeks = WEEKS - 1)))}
            {label(right, BOTTOM + 15, "end", t(Text::StatThisWeek))}
            {series("median", points(|stats| stats.median))}
            {series("best", points(|stats| stats.best))}
        </svg>
        <p class="aside legend" aria-hidden="true">
            <span class="median">{t(Text::StatMedian)}</span>
            <span class="best">{t(Text::StatBest)}</span>
        </p>
    }
}
