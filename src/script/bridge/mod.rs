//! How values and entities cross between Lua and the world.

pub mod convert;
mod handles;
mod methods;
mod outbound;

pub use handles::{Behaviour, Handles, Proxy};
pub use methods::Methods;
pub use outbound::Outbound;
