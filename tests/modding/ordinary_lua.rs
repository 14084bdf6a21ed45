//! The sandbox lets honest Lua mean what the books say.

use crate::{YARD, modded, printed, probe};

#[test]
fn a_byte_order_mark_windows_line_ends_and_a_shebang_all_load() {
    for start in ["\u{feff}", "#!/usr/bin/env lua\r\n"] {
        let script = format!("{start}hook('dog.turn', function(dog)\r\n  dog:move('W')\r\nend)\r\n");
        assert_eq!(modded("NC..........0", &script, "..").board(), "NC........0..");
    }
}

#[test]
fn a_float_with_no_fraction_counts_as_a_whole_number() {
    assert_eq!(printed("cat.lives = 6 / 2; print(cat.lives, world.location(4 / 2, 1))"), "3 B1");
}

#[test]
fn everyday_patterns_work() {
    let body = "print(('  a b  '):match('^%s*(.-)%s*$'), ('k=12'):match('(%a+)=(%d+)'))
        print(('a.b'):find('.', 1, true), ('f(a(b))'):match('%b()'), (('hi yo'):gsub('%f[%a]%a', string.upper)))
        print(#('word '):rep(400):gsub('%s+', '_'))";
    assert_eq!(printed(body), "a b k 12\n2 (a(b)) Hi Yo\n2000");
}

#[test]
fn a_page_of_text_can_be_split_into_lines() {
    let body = r"local count = 0
        for _ in ('The dog barks at the cat.\n'):rep(200):gmatch('(.-)\n') do count = count + 1 end
        print(count)";
    assert_eq!(printed(body), "200");
}

#[test]
fn a_line_of_a_hundred_characters_can_be_split_at_its_commas() {
    let body = "print((('rex,' .. ('good dog '):rep(10) .. ',3,x'):match('(.-),(.-),(.-),(.*)')))";
    assert_eq!(printed(body), "rex");
}

#[test]
fn classes_inherit_and_overload_operators() {
    let body = "local Base = {}; Base.__index = Base
        function Base:size() return self.n end
        local Big = setmetatable({}, Base); Big.__index = Big
        local function new(n) return setmetatable({ n = n }, Big) end
        function Big.__add(a, b) return new(a.n + b.n) end
        function Big.__eq(a, b) return a.n == b.n end
        function Big.__len(a) return a.n end
        function Big.__call(a, by) return a.n * by end
        function Big.__tostring(a) return 'big ' .. a.n end
        local sum = new(1) + new(2)
        print(sum:size(), sum == new(3), #sum, sum(2), sum, getmetatable(sum) == Big)";
    assert_eq!(printed(body), "3 true 3 6 big 3 true");
}

#[test]
fn an_operator_reaches_an_instance_that_was_made_before_it() {
    let body = "local Vector = {}; Vector.__index = Vector
        local zero = setmetatable({ x = 0 }, Vector)
        function Vector.__add(a, b) return a.x + b.x end
        print(zero + zero)";
    assert_eq!(printed(body), "0");
}

#[test]
fn tostring_keeps_all_that_an_object_says_of_itself() {
    let body = "print(setmetatable({}, { __tostring = function() return 'Score: 125000' end }))";
    assert_eq!(printed(body), "Score: 125000");
}

#[test]
fn varargs_and_pcall_keep_their_nils() {
    let body = "local function count(...) return select('#', ...) end
        print(count(nil, nil), count(pcall(function(...) return ... end, nil, nil)), table.pack(1, nil).n)";
    assert_eq!(printed(body), "2 3 2");
}

#[test]
fn pcall_and_xpcall_catch_ordinary_errors() {
    let body = "print(pcall(error, { code = 7 })); print(xpcall(error, string.upper, 'oops', 0))
        print(pcall(cat.move, cat, 'Q'))";
    assert_eq!(printed(body), "false {code = 7}\nfalse OOPS\nfalse \"Q\" is not a direction");
}

#[test]
fn a_long_list_can_be_sorted() {
    let body = "local list = {}; for i = 1, 2000 do list[i] = i * 7919 % 2000 end
        table.sort(list, function(a, b) return a > b end); print(list[1], list[1000], list[2000])";
    assert_eq!(printed(body), "1999 1000 0");
}

#[test]
fn keys_can_be_cleared_during_a_walk() {
    let body = "local set = { a = 1, b = 2, c = 3 }
        for key in next, set do set[key] = nil end
        print(next(set))";
    assert_eq!(printed(body), "nil");
}

#[test]
fn asking_whether_a_set_is_empty_is_cheap() {
    let body = "local set, count = {}, 0; for i = 1, 2000 do set[i] = true end
        for _ = 1, 2000 do count = count + (next(set) and 1 or 0) end
        print(count)";
    assert_eq!(printed(body), "2000");
}

#[test]
fn print_can_show_the_type_of_a_table() {
    assert_eq!(printed("print(type({}))"), "table");
}

#[test]
fn format_and_utf8_work() {
    let body = "print(('%5.1f|%-3s|%03d|%d%%p'):format(2.5, 'a', 7, 9), utf8.len('é🐟'), utf8.char(233))";
    assert_eq!(printed(body), "  2.5|a  |007|9%p 2 é");
}

#[test]
fn a_file_can_have_global_functions_and_constants() {
    let script = probe("print(double(LIMIT))") + "LIMIT = 4\nfunction double(n) return 2 * n end";
    assert_eq!(modded(YARD, &script, "p").said(), "8");
}
