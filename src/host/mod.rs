//! All I/O on behalf of a front end: menus, saves, the editor's files, searches, and the terminal.
//!
//! [`Host`] executes the effects, and needs only a file system. It is driven by an event loop that owns the input and
//! the clock: `terminal`, `page` in a browser, or `offscreen` in tests.

mod changes;
mod effects;
mod games;
mod jobs;
mod level_file;
mod menus;
mod offscreen;
mod open_level;
mod output;
pub mod page;
#[cfg(feature = "native")]
mod terminal;

pub use effects::Host;
pub use games::{daily_seed, open_game};
pub use level_file::write_solution;
pub use menus::{load_settings, opening_screen};
pub use offscreen::Offscreen;
pub use output::{print_error, print_line, print_warning};

#[cfg(not(feature = "native"))]
impl Host {
    pub fn run_screen(self, _: impl crate::ui::App) -> Result<bool, crate::Problems> {
        let problem = crate::report::Problem::new("this build has no terminal");
        Err(problem.fix("build it with the feature `native`").into())
    }

    pub fn run_plain(self, plain: crate::ui::Plain) -> Result<bool, crate::Problems> {
        self.run_screen(plain)
    }
}
