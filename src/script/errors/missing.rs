//! Standard names that scripts lack, because of the sandbox or the Lua version. They read as nil rather than raising an
//! error, since libraries test for them.

use crate::world::Mistake;

const SANDBOX: &str = "scripts run in a sandbox, which leaves it out";
const OTHER_LUA: &str = "it belongs to another Lua than 5.4";

/// Each row has a table, the names missing from it, and advice on what to do instead.
#[rustfmt::skip]
const MISSING: [(&str, &str, &str); 9] = [
    ("_G", "os io load loadfile loadstring dofile debug package coroutine collectgarbage", SANDBOX),
    ("_G", "unpack", "write table.unpack"),
    ("_G", "jit bit bit32 setfenv getfenv newproxy module", OTHER_LUA),
    ("math", "atan2", "write math.atan(y, x)"),
    ("math", "pow", "write x ^ y"),
    ("math", "log10 ldexp frexp cosh sinh tanh mod", OTHER_LUA),
    ("table", "getn", "write #list"),
    ("table", "maxn setn foreach foreachi", OTHER_LUA),
    ("string", "gfind dump pack unpack packsize", "scripts do not have it"),
];

fn advice(table: &str, name: &str) -> Option<&'static str> {
    let has_it = |(owner, names, _): &(&str, &str, &str)| {
        *owner == table && names.split(' ').any(|known| known == name)
    };
    MISSING.into_iter().find(has_it).map(|(.., advice)| advice)
}

/// Whether reading a missing name gives nil. Names that the sandbox removes do so only during loading: a read in a hook
/// is almost certainly a real use, not a feature test.
pub fn reads_as_nil(table: &str, name: &str, is_loading: bool) -> bool {
    advice(table, name).is_some_and(|advice| is_loading || advice != SANDBOX)
}

pub fn missing_global(name: &str) -> Option<Mistake> {
    Some(Mistake::new(format!("nothing is called `{name}` here"), advice("_G", name)?))
}

/// Explains a Lua error caused by using a missing name, as in "attempt to call a nil value (global 'unpack')".
pub fn use_of_missing(message: &str) -> Option<Mistake> {
    let (sort, name) = message.split_once("a nil value (")?.1.strip_suffix("')")?.split_once(" '")?;
    match sort {
        "global" => missing_global(name),
        "upvalue" | "local" => Some(Mistake::new(message, advice("_G", name)?)),
        _ => ["math", "table", "string"].into_iter().find_map(|table| {
            Some(Mistake::new(
                format!("{table} has no `{name}`"),
                advice(table, name).filter(|_| message.contains("call"))?,
            ))
        }),
    }
}
