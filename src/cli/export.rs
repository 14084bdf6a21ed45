//! `straycat export`.

use std::path::PathBuf;
use std::{env, fs};

use super::common::Done;
use crate::analysis::{CheckOptions, Checker, Finding, Pack};
use crate::files::{Home, real_path};
use crate::host::{print_line, print_warning};
use crate::level::Playlist;
use crate::report::words::{counted, printable};
use crate::report::{Problem, Problems};
use crate::storage::write_export;

const PLAYER: &str = "straycat-player.html";
/// Every page has this, followed by the version of its player.
const GENERATOR: &str = r#"<meta name="generator" content="straycat "#;
/// The player has an empty one of these, which `web/src/pack.ts` reads.
const PACK_START: &str = r#"<script id="pack" type="application/json">"#;

#[derive(clap::Args)]
pub struct Options {
    /// A game, a campaign or a level, by name or by path [default: all the shipped games]
    target: Option<String>,
    /// A mod's name or path; give it again for more
    #[arg(long = "mod", value_name = "MOD")]
    mods: Vec<String>,
    /// The page to write
    #[arg(long, value_name = "FILE.html")]
    out: PathBuf,
}

pub fn run(home: &Home, options: &Options) -> Done {
    let (before, after) = player(home)?;
    let target = options.target.as_ref().map(|name| Playlist::find(home, name)).transpose()?;
    let pack = Pack::new(home, target.as_ref(), &options.mods)?;
    // A level that is shipped has been checked, and a mod may well make it unfair on purpose.
    let has_own_levels =
        pack.files.keys().any(|name| !name.starts_with("scripts/") && !name.ends_with(".lua"));
    check(home, options.target.iter().filter(|_| has_own_levels).chain(&options.mods))?;

    // Only a `<` could end the element that holds the JSON.
    let json = serde_json::to_string(&pack).expect("a pack is plain data").replace('<', "\\u003c");
    let page = [&before, PACK_START, &json, &after].concat();
    write_export(&options.out, &page, "a page that straycat has written", |old| old.contains(GENERATOR))?;
    pack.files.keys().for_each(|name| print_line(printable(&format!("packed  {name}"))));
    print_line(printable(&format!(
        "Wrote {}: {:.1} MB, with {} of yours. Open it in a browser.",
        options.out.display(),
        page.len() as f64 / 1e6,
        counted(pack.files.len(), "file")
    )));
    Ok(true)
}

/// The player's text before and after its empty pack.
fn player(home: &Home) -> Result<(String, String), Problem> {
    let beside_program = env::current_exe().map(|program| real_path(&program).with_file_name(PLAYER));
    let places = [home.path(PLAYER)].into_iter().chain(beside_program);
    let fix = format!(
        "take it from a release archive, or make it with `web/build` in straycat's source; put it beside the program, \
         or in {}",
        home.root().display()
    );
    let Some((text, path)) =
        places.into_iter().find_map(|path| Some((fs::read_to_string(&path).ok()?, path)))
    else {
        return Err(Problem::new(format!("export needs the player, {PLAYER}")).fix(fix));
    };
    let version = env!("CARGO_PKG_VERSION");
    let halves = text.split_once(&format!("{PACK_START}null"));
    let halves =
        halves.filter(|_| text.contains(&format!("{GENERATOR}{version}\"")) && text.contains("</html>"));
    halves.map(|(before, after)| (before.into(), after.into())).ok_or_else(|| {
        Problem::new(format!("this is not the player of straycat {version}")).in_file(path.display()).fix(fix)
    })
}

fn check<'a>(home: &Home, subjects: impl Iterator<Item = &'a String>) -> Result<(), Problems> {
    let mut problems = Problems::default();
    let mut note = |Finding { result, .. }| {
        problems.keep(result).into_iter().flat_map(|passed| passed.warnings).for_each(print_warning);
    };
    let mut checker =
        Checker::new(home, CheckOptions { is_quick: true, ..CheckOptions::default() }, &mut note);
    subjects.for_each(|subject| checker.path(subject));
    problems.or(()).map_err(|problems| problems.noting_first("nothing was exported".into()))
}
