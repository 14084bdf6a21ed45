//! `straycat copy`.

use itertools::Itertools;

use super::common::Done;
use super::create::{create, set_up_editor};
use crate::files::Home;
use crate::host::{print_error, print_line};
use crate::report::Problem;
use crate::report::words::{closest, first_few, listed, printable};

#[derive(clap::Args)]
pub struct Options {
    /// A built-in file or folder, such as strut/dog, strut/classic or mods/breeds
    file: String,
}

pub fn run(home: &Home, options: &Options) -> Done {
    let names = find_built_in(options.file.replace('\\', "/").trim_end_matches('/'))?;
    // Of a folder, the files that are there already are left, so that copying it again fills in only what is missing.
    let (kept, new): (Vec<_>, Vec<_>) =
        names.iter().partition(|name| names.len() > 1 && home.path(name).exists());
    for shipped in new.into_iter().filter_map(|name| Home::built_in(name)) {
        let path = create(home, &shipped.name, &shipped.text)?;
        home.note_origin(&shipped).ok();
        print_line(printable(&path.to_string_lossy()));
    }
    if !kept.is_empty() {
        print_error(format!("Already there, and left as they are: {}.", first_few(kept, 6)));
    }
    set_up_editor(home)?;
    Ok(true)
}

/// The built-in file, or else the files of the folder, whose path ends as given. A file's extension is optional.
fn find_built_in(wanted: &str) -> Result<Vec<String>, Problem> {
    let names = Home::built_in_names();
    let ends_as_wanted = |name: &str| format!("/{name}").ends_with(&format!("/{wanted}"));
    let files =
        names.iter().map(String::as_str).filter(|name| ends_as_wanted(name) || ends_as_wanted(stem(name)));
    let folders = names.iter().flat_map(|name| name.match_indices('/').map(|(end, _)| &name[..end])).unique();
    let mut fitting: Vec<&str> = files.collect();
    if fitting.is_empty() {
        fitting.extend(folders.filter(|folder| ends_as_wanted(folder)));
    }
    match fitting[..] {
        [one] => Ok(names
            .iter()
            .filter(|name| format!("{name}/").starts_with(&format!("{one}/")))
            .cloned()
            .collect()),
        [] => {
            let short_names = names.iter().filter_map(|name| Some(stem(name.split_once('/')?.1)));
            let fix = match closest(wanted, names.iter().map(String::as_str).chain(short_names)) {
                Some(meant) => format!("did you mean `{meant}`?"),
                None => format!(
                    "use one of: {}",
                    listed(names.iter().filter(|name| name.matches('/').count() < 3))
                ),
            };
            Err(Problem::new(format!("there is no built-in file `{wanted}`")).fix(fix))
        }
        _ => Err(Problem::new(format!("`{wanted}` could be several files"))
            .fix(format!("use one of: {}", listed(fitting)))),
    }
}

fn stem(name: &str) -> &str {
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}
