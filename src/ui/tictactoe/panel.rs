//! The options and the scores.

use crate::engine::tictactoe::{Difficulty, Mark};
use crate::i18n::Text;
use crate::session::tictactoe::{Action, Mode, Options, Scores, Tally};
use crate::ui::app::{App, use_app};
use crate::ui::widgets::{Button, Live, Radios, Words, live, text};
use leptos::prelude::*;

fn options(app: App) -> Options {
    app.tic_tac_toe.table().game().options
}

fn has_two_players(app: App) -> Live<bool> {
    live(move || options(app).mode == Mode::TwoPlayers)
}

#[component]
pub fn OptionsForm() -> impl IntoView {
    let app = use_app();
    let group = |name,
                 legend,
                 labels: &[Text],
                 read: fn(Options) -> usize,
                 write: fn(&mut Options, usize)| {
        let choose = move |index| {
            let mut options = app.tic_tac_toe.table_now().game().options;
            write(&mut options, index);
            app.tic_tac_toe.act(Action::Choose(options), app);
        };
        let labels = labels.iter().copied().map(Words::from).collect();
        view! { <Radios name legend labels chosen=live(move || read(options(app))) on_choose=Box::new(choose) /> }
    };
    let mode = group(
        "mode",
        Text::Mode,
        &[Text::AgainstComputer, Text::TwoPlayers],
        |options| options.mode as usize,
        |options, index| options.mode = Mode::ALL[index],
    );
    let difficulty = group(
        "difficulty",
        Text::Difficulty,
        &[Text::OpponentEasy, Text::OpponentMedium, Text::OpponentHard],
        |options| options.difficulty as usize,
        |options, index| options.difficulty = Difficulty::ALL[index],
    );
    let side = group(
        "side",
        Text::YouPlay,
        &[Text::SideX, Text::SideO],
        |options| options.side as usize,
        |options, index| options.side = Mark::ALL[index],
    );
    view! {
        {mode}
        <div class="stack" hidden=has_two_players(app)>{difficulty}{side}</div>
    }
}

#[component]
pub fn Scoreboard() -> impl IntoView {
    let app = use_app();
    let game = &app.tic_tac_toe;
    let score = |label: Text, figure: fn(Tally, Options) -> u32| {
        view! {
            <div hidden=if label == Text::LongestRun { has_two_players(app) } else { live(|| false) }>
                <dt>{text(label)}</dt>
                <dd>{live(move || figure(game.scores().tally, options(app)).to_string())}</dd>
            </div>
        }
    };
    // One button does both, so that the way back is under the finger that slipped.
    let is_reset = || game.scores().before_reset.is_some();
    let reset_or_undo = move || match untrack(is_reset) {
        true => game.change_scores(Scores::undo_reset, Text::ScoresRestored, app),
        false => game.change_scores(Scores::reset, Text::ScoresReset, app),
    };
    view! {
        <div class="scores" role="group" aria-label=text(Text::Scores)>
            <dl>
                {score(Text::XWins, |tally, _| tally.x_wins)}
                {score(Text::OWins, |tally, _| tally.o_wins)}
                {score(Text::Draws, |tally, _| tally.draws)}
                {score(Text::LongestRun, |tally, options| tally.runs[options.difficulty as usize].longest)}
            </dl>
            <div class="buttons">
                <Button label=Text::NewGame class="primary" on_press=move || game.act(Action::NewGame, app) />
                <Button
                    label=move |language| if is_reset() { Text::UndoReset } else { Text::ResetScores }.say(language).to_owned()
                    class="link"
                    on_press=reset_or_undo
                />
            </div>
        </div>
    }
}
