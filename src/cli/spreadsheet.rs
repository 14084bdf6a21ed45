//! CSV for people who open it with a double click.

use crate::host::print_line;
use crate::report::words::printable;

const MONTHS: [&str; 12] =
    ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];

/// What a spreadsheet could take for a formula, a number, a date or a truth gets an apostrophe in front.
pub fn text(text: &str) -> String {
    let lower = text.to_lowercase();
    let is_date = MONTHS.iter().any(|month| lower.starts_with(month)) && lower.contains(char::is_numeric);
    let is_safe = text.chars().next().is_none_or(char::is_alphabetic)
        && !is_date
        && !matches!(&*lower, "true" | "false");
    format!("{}{}", if is_safe { "" } else { "'" }, printable(text))
}

/// Excel takes it for UTF-8 only with the byte order mark.
pub fn print_csv(records: &[Vec<String>]) {
    let mut writer = csv::Writer::from_writer(Vec::new());
    records.iter().try_for_each(|record| writer.write_record(record)).expect("the records are of one length");
    let bytes = writer.into_inner().expect("writing to memory does not fail");
    print_line(format!("\u{feff}{}", String::from_utf8_lossy(&bytes).trim_end_matches('\n')));
}
