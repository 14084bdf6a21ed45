//! What the page's script can ask for.

use std::cell::RefCell;
use std::fs;
use std::time::Duration;

use ratatui::layout::{Position, Size};
use serde::Deserialize;
use serde_json::{Value, json};

use super::inquiries;
use super::player::{Player, Start};
use crate::files::Home;
use crate::report::Problems;
use crate::ui::{Event, Key};

/// Files carry the messages, so that no pointer has to cross between the two languages.
const MESSAGE_FILE: &str = "/tmp/message";
const REPLY_FILE: &str = "/tmp/reply";

thread_local! {
    static PLAYER: RefCell<Option<Player>> = const { RefCell::new(None) };
}

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "camelCase")]
enum Message {
    Start(Start),
    Input { input: Input, milliseconds: u64 },
    Draw { columns: u16, rows: u16 },
    Save,
    BuiltInNames,
    BuiltIn { name: String },
    Lint { file: String, start: Start },
    CheckSaves { folder: String },
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Input {
    /// A key, as a key bar labels it.
    Key(String),
    Click(u16, u16),
    Drag(u16, u16),
    Scroll(i32),
    Paste(String),
    Line(String),
    SaveLevel,
    Tick,
}

/// Reads one message, and writes the reply.
pub fn answer() {
    let message = fs::read(MESSAGE_FILE).expect("the page has written a message");
    let message = serde_json::from_slice(&message).expect("the page and the engine are built together");
    let reply = PLAYER.with_borrow_mut(|player| reply_to(message, &Home::at("."), player));
    let reply = reply.unwrap_or_else(|problems| json!({ "failure": problems.to_string() }));
    fs::write(REPLY_FILE, reply.to_string()).expect("the file system is in memory");
}

fn reply_to(message: Message, home: &Home, player: &mut Option<Player>) -> Result<Value, Problems> {
    match (message, &mut *player) {
        (Message::Start(start), _) => {
            *player = None;
            *player = Some(Player::start(home, &start)?);
        }
        (Message::Input { input, milliseconds }, Some(player)) => {
            player.now = Duration::from_millis(milliseconds);
            send(input, player);
        }
        (Message::Draw { columns, rows }, Some(player)) => return player.frame(Size::new(columns, rows)),
        (Message::Save, Some(player)) => player.save()?,
        (Message::Input { .. } | Message::Draw { .. } | Message::Save, None) => {}
        (Message::BuiltInNames, _) => return Ok(json!(Home::built_in_names())),
        (Message::BuiltIn { name }, _) => {
            return Ok(json!(Home::built_in(&name).map(|file| file.text.clone())));
        }
        (Message::Lint { file, start }, _) => return Ok(inquiries::lint(home, &file, &start)),
        (Message::CheckSaves { folder }, _) => return inquiries::check_saves(&Home::at(folder)),
    }
    Ok(Value::Null)
}

fn send(input: Input, player: &mut Player) {
    match input {
        Input::Key(label) => Key::labelled(&label).into_iter().for_each(|key| player.send(Event::Key(key))),
        Input::Click(x, y) => player.send(Event::Key(Key::Click(Position { x, y }))),
        Input::Drag(x, y) => player.send(Event::Drag(Position { x, y })),
        Input::Scroll(lines) => player.send(Event::Key(Key::Scroll(lines))),
        Input::Paste(text) => player.send(Event::Paste(text)),
        Input::Line(line) => player.enter(line),
        Input::SaveLevel => player.send(Event::SaveLevel),
        Input::Tick => player.tick(),
    }
}
