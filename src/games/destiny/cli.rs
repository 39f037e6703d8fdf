//! `helo destiny`.

use anyhow::Error;
use clap::Args;

use super::engine::Battle;
use crate::cli::launch::{Launch, Manner, Ready};
use crate::cli::replay::Watchable;
use crate::model::Seed;
use crate::play::{Clerk, Fresh, Playback, Session};
use crate::store::Saved;
use crate::text::{Report, Talk};
use crate::tui::App;

#[derive(Args)]
pub struct Destiny {
    /// In text mode, fix the enemy's choices, and a guest's rolls [default: random]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<Seed>,
    /// Go on with a saved battle
    #[arg(long, value_name = "NAME")]
    load: Option<String>,
    #[command(flatten)]
    manner: Manner,
}

struct Opening {
    seed: Option<Seed>,
    session: Option<Session<Battle>>,
}

impl Launch for Destiny {
    fn manner(&self) -> &Manner {
        &self.manner
    }

    fn prepare(
        &self,
        clerk: &Clerk,
        fresh: &mut Fresh,
        _: &mut Vec<String>,
    ) -> anyhow::Result<Box<dyn Ready>> {
        let saved = self
            .load
            .as_ref()
            .map(|name| clerk.load_named(name))
            .transpose()
            .map_err(Error::msg)?;
        Ok(Box::new(Opening { seed: self.seed, session: saved.map(|it| Session::load(it, fresh)) }))
    }
}

impl Ready for Opening {
    fn on_screen(self: Box<Self>, app: &mut App) {
        super::tui::open(app, self.session);
    }

    fn in_text(self: Box<Self>, talk: Talk, fresh: Fresh) -> Report {
        super::text::play(talk, fresh, self.seed, self.session)
    }
}

struct Rerun(Saved<Battle>, Playback<Battle>);

impl Watchable for Battle {
    const RECORDS_IN_TEXT: bool = false;

    fn rerun(saved: Saved<Self>, _: &mut Fresh) -> anyhow::Result<Box<dyn Ready>> {
        let playback = Playback::new(saved.record.clone())?;
        Ok(Box::new(Rerun(saved, playback)))
    }
}

impl Ready for Rerun {
    fn on_screen(self: Box<Self>, app: &mut App) {
        super::tui::watch(app, self.1);
    }

    fn in_text(self: Box<Self>, talk: Talk, fresh: Fresh) -> Report {
        super::text::replay(talk, fresh, &self.0)
    }
}
