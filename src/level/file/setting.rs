//! A param that is given on the command line, as `PATH=VALUE`.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::report::{Source, Span};
use crate::yaml::{self, Entry, Node, Shape};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Setting {
    pub path: String,
    pub value: String,
    /// The command-line option that supplied the setting, such as `--param`, for error messages.
    pub flag: String,
}

impl FromStr for Setting {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let parts =
            text.split_once('=').filter(|(path, _)| path.split('.').all(|key| !key.trim().is_empty()));
        let (path, value) =
            parts.ok_or("write a param's name, `=` and a value, with dots between nested names")?;
        let setting = Self { path: path.trim().into(), value: value.trim().into(), flag: "--param".into() };
        setting.value_node().map(|_| setting)
    }
}

impl TryFrom<String> for Setting {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl From<Setting> for String {
    fn from(setting: Setting) -> Self {
        format!("{}={}", setting.path, setting.value)
    }
}

impl Setting {
    fn span(&self, start: usize, length: usize) -> Span {
        Span::new(&Source::new(&self.flag, None, self.clone()), start..start + length)
    }

    /// Parses the value as YAML if it starts with `[` or `{`. Any other value is a literal scalar.
    fn value_node(&self) -> Result<Node, String> {
        if self.value.starts_with(['[', '{']) {
            let document = yaml::parse(&Source::new(&self.flag, None, &*self.value));
            return document.map(|document| document.root).map_err(|problems| problems.first().message);
        }
        Ok(Node::new(Shape::Scalar(self.value.clone()), self.span(self.path.len() + 1, self.value.len())))
    }

    /// The setting as nested tables, as if it were written under `params` in a level.
    pub fn node(&self) -> Option<Node> {
        let mut end = self.path.len() + 1;
        let nest = |value, key: &str| {
            end -= key.len() + 1;
            let span = self.span(end, key.len());
            Node::new(Shape::Map(vec![Entry { key: key.into(), span: span.clone(), value }]), span)
        };
        Some(self.path.rsplit('.').fold(self.value_node().ok()?, nest))
    }
}
