//! `solve --write` changes the lines of `par` and `solution`, and no other byte.

use std::fs;

use crate::common::Home;

#[track_caller]
fn written(before: impl AsRef<[u8]>) -> Vec<u8> {
    let home = Home::new();
    home.write("level.yaml", before).straycat(&["solve", "level.yaml", "--write"]).ok();
    home.straycat(&["check", "level.yaml"]).ok().says(&["the solution wins"]);
    fs::read(home.path("level.yaml")).unwrap()
}

#[test]
fn comments_order_and_style_are_kept() {
    let cases = [
        (
            "# Mine\nmap: |\n  C.N\n  ###\n\n# The end\n",
            "# Mine\nmap: |\n  C.N\n  ###\npar: 2\nsolution: E E\n\n# The end\n",
        ),
        ("Par:   9  # too high\nmap: C.N", "Par:   2  # too high\nmap: C.N\nsolution: E E"),
        ("solution:\n- W\n- W\nmap:\n- C.N\npar:\n", "solution: E E\nmap:\n- C.N\npar: 2\n"),
        (
            "map: C.N\nsolution: # old\n  - W # first\n  # and then\n  - W\npar: 99   # too high\n",
            "map: C.N\n# first\n# and then\nsolution: E E # old\npar: 2    # too high\n",
        ),
        ("```yaml\nmap: C.N\n```\n", "```yaml\nmap: C.N\npar: 2\nsolution: E E\n```\n"),
        (
            "{\n  \"map\": [\"C.N\"],\n  \"par\": 7\n}",
            "{\n  \"map\": [\"C.N\"],\n  \"par\": 2,\n  \"solution\": \"E E\"\n}",
        ),
        ("{map: C.N, name: 'a, it''s }'}\n", "{map: C.N, name: 'a, it''s }', par: 2, solution: E E}\n"),
        (
            "name:\u{a0}Mine\r\nmap: C.N\n# mixed\r",
            "name:\u{a0}Mine\r\nmap: C.N\npar: 2\r\nsolution: E E\r\n# mixed\r",
        ),
    ];
    for (before, after) in cases {
        assert_eq!(String::from_utf8(written(before)).unwrap(), after);
    }
}

#[test]
fn the_encoding_is_kept() {
    assert_eq!(
        written(b"name: Caf\xe9\r\nmap: C.N\r\n"),
        b"name: Caf\xe9\r\nmap: C.N\r\npar: 2\r\nsolution: E E\r\n"
    );
    let wide = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    assert_eq!(written(wide("\u{feff}map: C.N\n")), wide("\u{feff}map: C.N\npar: 2\nsolution: E E\n"));
}

#[test]
fn a_win_that_rests_on_a_seed_is_written_with_it_and_a_built_in_level_is_copied() {
    let home = Home::new();
    home.write("level.yaml", "width: 6\nheight: 6\n")
        .straycat(&["solve", "level.yaml", "--seed", "7", "--write"])
        .ok();
    assert!(home.read("level.yaml").contains("\nseed: 7\npar: "));
    home.straycat(&["check", "level.yaml"]).ok().says(&["the solution wins"]);

    home.straycat(&["solve", "runcat/05-routine", "--write"]).ok();
    assert!(home.read("levels/runcat/05-routine.yaml").contains("solution: \"main: "));
    home.straycat(&["check", "runcat/05-routine"]).ok();
}

#[test]
fn nothing_is_written_without_a_win() {
    let home = Home::new();
    assert_eq!(home.write("level.yaml", "map: C#N").straycat(&["solve", "level.yaml", "--write"]).code, 1);
    assert_eq!(home.read("level.yaml"), "map: C#N");
    home.straycat(&["solve", "strut", "--any", "--write"]).fails_with(&["nothing was written"]);
}
