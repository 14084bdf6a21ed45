//! Builds Lua with the changes of `lua_changes.h`, which mlua's own build of it has no way to take.

use std::path::PathBuf;
use std::{env, fs};

const CHANGES: &str = include_str!("src/script/sandbox/lua_changes.h");
/// lua.h includes the header that `LUA_USER_H` names. The path is relative, since a space would split the flag.
const FLAGS: &str = "-Isrc/script/sandbox -DLUA_USER_H=<lua_changes.h>";

fn main() {
    // The shipped scripts, levels and examples are built into the binary, so a change to them must rebuild it.
    println!("cargo::rerun-if-changed=scripts");
    println!("cargo::rerun-if-changed=levels");
    println!("cargo::rerun-if-changed=examples");

    // Such a change must not compile Lua again, so the header that it was last compiled with is kept beside it.
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    let compiled_with = out.join("compiled-with.h");
    if fs::read_to_string(&compiled_with).ok().as_deref() != Some(CHANGES) {
        compile_lua();
        fs::write(compiled_with, CHANGES).expect("OUT_DIR can be written");
    }
    println!("cargo::rustc-link-search=native={}", out.join("lib").display());
    // mlua comes after this crate on the linker's command line, too late to ask for the parts that it needs.
    println!("cargo::rustc-link-lib=static:+whole-archive=lua5.4");
}

fn compile_lua() {
    let flags = format!("{} {FLAGS}", env::var("CFLAGS").unwrap_or_default());
    // lua-src takes compiler flags only from the environment.
    // SAFETY: this program has started no other thread, so nothing can be reading the environment.
    #[allow(unsafe_code)]
    unsafe {
        env::set_var("CFLAGS", flags);
    }
    // Also in a debug build: the tests play many thousands of turns.
    lua_src::Build::new().opt_level("3").build(lua_src::Lua54);
}
