//! What several subcommands share.

use clap::Args;

use crate::files::Home;
use crate::host::{daily_seed, print_line, print_warning};
use crate::level::{DEFAULT_GAME, Playlist, Setting};
use crate::report::Problems;
use crate::report::words::{is_printable, printable};
use crate::session::{GameOptions, Request, Session, Setup, Tracer};
use crate::storage::Name;
use crate::ui::Settings;

/// The options that say what to play.
#[derive(Args)]
pub struct PlayArgs {
    /// A game, a shipped level such as strut/classic, a level file, or a folder of levels [default: strut]
    pub target: Option<String>,
    /// Fixes the random numbers: any number from 0 to 2^64 - 1
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Today's run, the same for everyone: the seed is the date in UTC, as 20261225
    #[arg(long, conflicts_with = "seed")]
    daily: bool,
    /// The level to start at, locked or not
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    pub level: Option<u32>,
    /// A mod's name or path; give it again for more
    #[arg(long = "mod", value_name = "MOD")]
    pub mods: Vec<String>,
    /// Set a param over the level's own, as in dog.sight=3; give it again for more
    #[arg(long = "param", value_name = "PATH=VALUE")]
    pub settings: Vec<Setting>,
}

impl PlayArgs {
    pub fn target(&self, home: &Home) -> Result<Playlist, Problems> {
        Playlist::find(home, self.target.as_deref().unwrap_or(DEFAULT_GAME))
    }

    pub fn options(&self) -> GameOptions {
        GameOptions {
            mods: self.mods.clone(),
            settings: self.settings.clone(),
            seed: self.seed.or_else(|| self.daily.then(daily_seed)),
            is_daily: self.daily,
            level: self.level,
        }
    }

    /// Builds the setup for a subcommand that plays without a session, and prints any warnings from starting it.
    pub fn setup(&self, home: &Home) -> Result<Setup, Problems> {
        let setup = self.options().setup(home, &self.target(home)?, 1)?;
        if let Ok(mut session) = Session::anonymous(setup.clone()) {
            session.handle(Request::Begin).warnings.iter().for_each(print_warning);
        }
        Ok(setup)
    }
}

#[derive(Args)]
pub struct TraceArgs {
    /// Print what each entity did in each turn, why, and which line decided it; or only one, as in --trace=dog2
    #[arg(long, value_name = "WHO", num_args = 0..=1, require_equals = true, default_missing_value = "")]
    trace: Option<String>,
}

impl TraceArgs {
    pub fn tracer(&self) -> Option<Tracer> {
        self.trace.as_deref().map(Tracer::new)
    }
}

/// The result of a subcommand. `Ok(true)` is success. An `Err` is printed, and counts as failure.
pub type Done = Result<bool, Problems>;

/// The default settings for this terminal, before `settings.yaml` is applied.
pub fn detected_settings() -> Settings {
    Settings::detected(|name| std::env::var(name).ok())
}

pub fn parse_name(typed: &str) -> Result<Name, String> {
    Name::new(typed).map_err(|problem| problem.brief())
}

/// Quotes a word for the shell, for use in a command that is printed for the user to run.
pub fn shell_word(word: &str) -> String {
    if word.chars().all(|c| c.is_alphanumeric() || "/._-=".contains(c)) {
        return word.into();
    }
    format!("'{}'", word.replace('\'', "'\\''"))
}

pub fn print_json(value: &impl serde::Serialize) {
    let json = serde_json::to_string_pretty(value).expect("reports are plain data");
    // JSON escapes only the first 32 control characters, but terminals interpret some of the others too.
    let escaped =
        |c: char| if c != '\n' && !is_printable(c) { format!("\\u{:04x}", u32::from(c)) } else { c.into() };
    print_line(json.chars().map(escaped).collect::<String>());
}

/// Prints the trace, or stores it in the JSON `summary` if one is given.
pub fn print_trace(tracer: Option<&Tracer>, session: &Session, summary: Option<&mut serde_json::Value>) {
    let Some(tracer) = tracer else { return };
    tracer.warning(session).inspect(|warning| print_warning(printable(warning)));
    match summary {
        Some(summary) => summary["trace"] = tracer.lines.clone().into(),
        None => tracer.lines.iter().for_each(print_line),
    }
}
