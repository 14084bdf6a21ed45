//! `straycat copy`.

use std::sync::Arc;

use super::common::Done;
use super::create::{create, set_up_editor};
use crate::files::Home;
use crate::host::print_line;
use crate::report::words::{closest, first_few, listed, printable};
use crate::report::{Problem, Source};

#[derive(clap::Args)]
pub struct Options {
    /// A built-in file, such as scripts/strut/dog.lua, strut/dog or strut/classic
    file: String,
}

pub fn run(home: &Home, options: &Options) -> Done {
    let shipped = find_built_in(&options.file.replace('\\', "/"))?;
    let path = create(home, &shipped.name, &shipped.text)?;
    home.note_origin(&shipped).ok();
    set_up_editor(home)?;
    print_line(printable(&path.to_string_lossy()));
    Ok(true)
}

/// Finds a built-in file by the last parts of its path, with or without its extension.
fn find_built_in(wanted: &str) -> Result<Arc<Source>, Problem> {
    let names = Home::built_in_names();
    let ends_as_wanted = |name: &str| format!("/{name}").ends_with(&format!("/{wanted}"));
    let fitting: Vec<_> =
        names.iter().filter(|name| ends_as_wanted(name) || ends_as_wanted(stem(name))).collect();
    if fitting.len() > 1 {
        let problem = Problem::new(format!("`{wanted}` could be several files"));
        return Err(problem.fix(format!("use one of: {}", listed(fitting))));
    }
    fitting.first().and_then(|name| Home::built_in(name)).ok_or_else(|| {
        let folder = format!("/{}/", wanted.trim_end_matches('/'));
        let inside: Vec<_> = names.iter().filter(|name| format!("/{name}").contains(&folder)).collect();
        if !inside.is_empty() {
            let problem = Problem::new(format!("`{wanted}` is a folder"));
            return problem.fix(format!("copy one of its files: {}", first_few(inside, 12)));
        }
        let short_names = names.iter().filter_map(|name| Some(stem(name.split_once('/')?.1)));
        let fix = match closest(wanted, names.iter().map(String::as_str).chain(short_names)) {
            Some(meant) => format!("did you mean `{meant}`?"),
            None => format!("use one of: {}", listed(&names)),
        };
        Problem::new(format!("there is no built-in file `{wanted}`")).fix(fix)
    })
}

fn stem(name: &str) -> &str {
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}
