//! CSV output that opens correctly in a spreadsheet, without import options.

use crate::host::print_line;
use crate::report::words::printable;

const MONTHS: [&str; 12] =
    ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];

/// Prefixes an apostrophe to text that a spreadsheet could parse as a formula, a number, a date or a boolean.
pub fn text(text: &str) -> String {
    let lower = text.to_lowercase();
    let is_date = MONTHS.iter().any(|month| lower.starts_with(month)) && lower.contains(char::is_numeric);
    let is_safe = text.chars().next().is_none_or(char::is_alphabetic)
        && !is_date
        && !matches!(&*lower, "true" | "false");
    format!("{}{}", if is_safe { "" } else { "'" }, printable(text))
}

/// Prints CSV with a byte order mark, without which Excel does not read it as UTF-8.
pub fn print_csv(records: &[Vec<String>]) {
    let mut writer = csv::Writer::from_writer(Vec::new());
    records.iter().try_for_each(|record| writer.write_record(record)).expect("the records are of one length");
    let bytes = writer.into_inner().expect("writing to memory does not fail");
    print_line(format!("\u{feff}{}", String::from_utf8_lossy(&bytes).trim_end_matches('\n')));
}
