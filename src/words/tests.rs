//! Lists as people save them.

use proptest::prelude::*;

use super::*;

#[track_caller]
fn check(file: impl AsRef<[u8]>, entries: &[&str]) {
    assert_eq!(read(file.as_ref()).unwrap().entries, entries);
}

fn refusal(file: impl AsRef<[u8]>) -> ListError {
    read(file.as_ref()).unwrap_err()
}

const PETS: &[&str] = &["Cat", "Dog", "Fish"];

#[test]
fn every_encoding_gives_the_same_entries() {
    let (text, entries) = ("Café\r\nIt’s 5 €\r\nJäääär\r\n", &["Café", "It’s 5 €", "Jäääär"]);
    check(text, entries);
    check(encoding_rs::WINDOWS_1252.encode(text).0, entries);
    let text = format!("\u{feff}{text}");
    check(&text, entries);
    check(text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>(), entries);
    check(text.encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<_>>(), entries);
}

#[test]
fn older_encodings_are_read() {
    for (encoding, words) in [
        (encoding_rs::BIG5, "鼠 牛 虎 兔 龍 蛇 馬 羊 猴 雞 狗 豬"),
        (encoding_rs::GBK, "鼠 牛 虎 兔 龙 蛇 马 羊 猴 鸡 狗 猪"),
        (encoding_rs::WINDOWS_1250, "kot pies żółw wąż słoń małpa"),
        (encoding_rs::WINDOWS_1251, "Cat Собака Кошка"),
        (encoding_rs::SHIFT_JIS, "Cat 猫が鳴く"),
    ] {
        check(encoding.encode(&words.replace(' ', "\r\n")).0, &Vec::from_iter(words.split(' ')));
    }
}

#[test]
fn json_is_read_however_it_is_nested() {
    check(
        "[\n{\"name\": \"Catch a fish\"},\n{\"name\": \"Light a torch\"}\n]",
        &["Catch a fish", "Light a torch"],
    );
    for file in [
        r#"["Cat", " Dog", "", null, "F\u0069sh"]"#,
        r#"[[{"name": "Cat", "types": ["furry"]}, {"Name": "Dog"}], [{"text": "Fish", "weight": 2}]]"#,
        r#"{"info": {"version": "v9"}, "normal": {"1": [{"name": "Cat"}], "2": ["Dog", "Fish"]}}"#,
        r#"{"title": "Pets", "tags": ["home"], "goals": [{"name": "Furry", "items": ["Cat", "Dog"]}, "Fish"]}"#,
        "{\"name\": \"Cat\"}\n{\"name\": \"Dog\"}\n{\"id\": 7, \"tags\": [\"x\"]}\n{\"name\": \"Fish\"}",
        "```json\n[\n\"Cat\",\n\"Dog\",\n\"Fish\"\n]\n```",
    ] {
        check(file, PETS);
    }
    check("[x] Cat\n[Dog]\n{Fish}", &["Cat", "[Dog]", "{Fish}"]);
}

#[test]
fn what_only_looks_like_json_is_refused() {
    for (file, line) in [
        ("[\n\"Cat\",\n\"Dog\"\n\"Fish\"]", 4),
        ("[{name: 'Cat'}]", 1),
        ("{\"name\": \"Cat\"},\n{\"name\": \"Dog\"},", 1),
        ("var pets = [\n\"Cat\",\n\"Dog\"\n];", 1),
    ] {
        assert_eq!(refusal(file), ListError::BrokenJson { line }, "{file}");
    }
    assert_eq!(refusal(r#"{"a": "Cat", "b": "Dog"}"#), ListError::NoListInJson);
    let long = format!("[\n\"Cat\",\n\"{}\"]", "a".repeat(101));
    assert_eq!(refusal(long), ListError::EntryTooLong { line: 3, characters: 101 });
}

#[test]
fn markdown_loses_its_headings_and_formatting() {
    let list = read(b"## Food\n- Soup\n- Pie\n\n## Guests\n- Late uncle\n- Loud aunt").unwrap();
    assert_eq!(list.entries, ["Soup", "Pie", "Late uncle", "Loud aunt"]);
    assert_eq!(list.left_out.headings, ["Food", "Guests"]);
    for file in [
        "---\ntitle: Pets\n---\n# Pets\nPick any.\n\n1. **Cat**\n2. [Dog](https://example.com)\n<!-- more -->\n- [ ] `Fish`",
        "Furry\n=====\nCat\nDog\n\n### Wet\nFish",
        "1. **Cat**\n2. **Dog**\n3. **Fish**",
        "---\ntitle: Pets\n---\n- Cat\n- Dog\n- Fish",
        "**Furry**\nCat\nDog\n\n**Wet**\nFish",
        "**Cat**\n**Dog**\n**Fish**",
        "# Pets\nCat\n- Dog\nFish",
        "| Word | No |\n|-|-|\n| Cat | 1 |\n| Dog | 2 |\n\n| Word | No |\n|-|-|\n| Fish | 3 |",
        "- Furry\n  - Cat\n  - Dog\n- Fish",
        "**Furry**\n- Cat\n- Dog\n\n**Wet**\n- Fish",
        "# Pets\n| No | Pet |\n|---|---|\n| 1 | Cat |\n| 2 | Dog |\n| 3 | Fish |",
        "| Pet |\n|---|\n| Cat |\n| Dog |\n| Fish |",
        "# Pets\nWords\nCat\nDog\nFish\n---",
        "# Pets\n\n    Cat\n    Dog\n    Fish",
    ] {
        check(file, PETS);
    }
    for file in ["Furry:\nCat\nDog\nWet:\nFish\nEel", "Furry\n- Cat\n- Dog\nWet\n- Fish\n- Eel"] {
        check(file, &["Cat", "Dog", "Fish", "Eel"]);
    }
    check("- A cat that\n  purrs\n- Dog", &["A cat that purrs", "Dog"]);
    let long = format!("# Pets\n\n- Cat\n- {}", "a".repeat(101));
    assert_eq!(refusal(long), ListError::EntryTooLong { line: 4, characters: 101 });
}

#[test]
fn a_whole_card_gives_its_squares() {
    let mut squares: Vec<String> = (0..25).map(|index| format!("Square {index}")).collect();
    squares[3] = "Event".into();
    for (above, separator, centre) in [
        ("", ",", "FREE"),
        ("Our card,,,,\nB,I,N,G,O\n", ",", "Free space!"),
        ("", "\t", ""),
        ("", "; ", "★"),
    ] {
        squares[12] = centre.into();
        let rows: Vec<String> = squares.chunks(5).map(|row| row.join(separator)).collect();
        let list = read((above.to_owned() + &rows.join("\n")).as_bytes()).unwrap();
        assert_eq!(list.entries, [&squares[..12], &squares[13..]].concat());
        assert_eq!(list.left_out.other.concat(), centre);
    }
    check("No,Word,Odds\n1,Cat,2\n2,Dog,3", &["Cat", "Dog"]);
}

#[test]
fn other_columns_and_totals_are_left_out_and_reported() {
    let list =
        read(b"text;odds\nMic is muted;\t1\nDog barks;\t2\nSlides freeze;\t3\nLate start;\t1").unwrap();
    assert_eq!(list.entries, ["Mic is muted", "Dog barks", "Slides freeze", "Late start"]);
    assert_eq!(list.left_out.other, ["1", "2", "3", "1"]);
    for file in [
        "Cat,1\nDog,2\nFish,3\nTotal,6",
        "Cat\nDog\nFish\nTotal\n3",
        "Cat\nDog\nFish\nTotal: 3",
        "1;Cat\n2;Dog\n3;Fish\nTOTAL;",
    ] {
        check(file, PETS);
        assert!(
            read(file.as_bytes()).unwrap().left_out.other.iter().any(|row| key(row).starts_with("total"))
        );
    }
    assert_eq!(read(br#"[{"name": "sq1", "text": "Cat"}]"#).unwrap().left_out.other, ["Cat"]);
    assert!(matches!(refusal("Name,Your square\nAda,Cat\nBen,Dog"), ListError::SeveralColumns { .. }));
    check("Plus\nMinus\nTotal", &["Plus", "Minus", "Total"]);
    check("Goal,3\nFoul,2\nCorner,1", &["Goal", "Foul", "Corner"]);
}

#[test]
fn documents_and_pictures_are_not_text() {
    for file in [&b"PK\x03\x04\x14\0"[..], b"{\\rtf1 Cat}", b"%PDF-1.7", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"] {
        assert_eq!(refusal(file), ListError::NotText);
    }
}

#[test]
fn blank_rows_and_line_endings_do_not_matter() {
    check("\n Cat \r\n\r\n\u{a0}\rDog\u{200b}\r,,\n\"\"\n---\n\tFish\u{1a}", PETS);
}

#[test]
fn bullets_and_numbering_go() {
    for file in [
        "- Cat\n* Dog\n•Fish",
        "1. Cat\n2) Dog\n(3) Fish",
        "1. Cat\n1. Dog\n1. Fish",
        "1 - Cat\n2: Dog\n3.Fish",
        "- [ ] Cat\n- [x] Dog\n-\nFish",
        "1.\tCat\n2.\tDog\n\u{f0b7}\tFish",
    ] {
        check(file, PETS);
    }
}

#[test]
fn entries_that_only_look_marked_stay_whole() {
    let entries =
        ["1. FC Köln", "-5 degrees", "*sigh*", "3.14", "2 cats", "3 dogs", "12:30", "#1 fan", "=1+1", "42"];
    check(entries.join("\n"), &entries);
}

#[test]
fn commas_and_quotation_marks_belong_to_a_typed_entry() {
    for entries in [
        &["Well, actually", "Yes, but", "One, two; three"][..],
        &["1,000 points", "2,000 points"],
        &["Cat", "Oh,no", "Dog"],
        &["\"Hi\" she said", "\"Unclosed", "Cat", "Dog", "Fish", "12\""],
    ] {
        check(entries.join("\n"), entries);
    }
}

#[test]
fn a_spreadsheet_column_loses_its_quoting() {
    check(
        "\"Yes, but\"\n\"Say \"\"hi\"\"\"\n\"Two\nlines\"\nCat",
        &["Yes, but", "Say \"hi\"", "Two lines", "Cat"],
    );
    check("\"Yes, but\",,\n,,\nCat,,", &["Yes, but", "Cat"]);
    check("\"Cat\",\n\"Dog\",\n\"Fish\"", PETS);
    check("Yes, but;\nCat;", &["Yes, but", "Cat"]);
}

#[test]
fn the_list_is_found_among_empty_and_numbered_columns() {
    for file in [
        ",Cat,\n,Dog,\n,Fish,",
        "1,Cat\n2,Dog\n3,Fish",
        "１\tCat\n２\tDog\n３\tFish",
        "No, Word\n1, Cat\n2, Dog\n3, Fish",
        "```csv\nOur pets\n\nWords\nCat\nDog\nFish\n```",
        "Cat\t10\nDog\t2.5\nFish\t",
        "sep=;\nNo.;Pet\n1;Cat\n2;Dog\n3;Fish",
        "Our pets,\nKind,Word\nfurry,Cat\nfurry,Dog\nwet,Fish",
    ] {
        check(file, PETS);
    }
}

#[test]
fn headings_are_left_out_and_reported() {
    for heading in ["Words", "# Pets", "Our pets:"] {
        let list = read(format!("{heading}\nCat\nDog\nFish").as_bytes()).unwrap();
        assert_eq!(list.entries, PETS);
        assert_eq!(list.left_out.headings, [heading.trim_start_matches("# ")]);
    }
    check("Excel\nWord\nTeams", &["Excel", "Word", "Teams"]);
    check("Excel\n\nWord\n\nTeams", &["Excel", "Word", "Teams"]);
}

#[test]
fn a_list_written_across_one_line_is_split() {
    check("a, b, c, d, e, f, g, \"h, i\"", &["a", "b", "c", "d", "e", "f", "g", "h, i"]);
    check("鼠、牛、虎、兔、龙、蛇、马、羊", &["鼠", "牛", "虎", "兔", "龙", "蛇", "马", "羊"]);
    check("你好，世界\n再见，朋友", &["你好，世界", "再见，朋友"]);
    check("Yes, yes, yes", &["Yes, yes, yes"]);
}

#[test]
fn two_columns_of_words_are_refused() {
    for separator in [",", ";", "\t"] {
        let file = "\nCat/Katze\nDog/Hund\nFish/Fisch".replace('/', separator);
        assert_eq!(
            refusal(file),
            ListError::SeveralColumns { line: 2, first: "Cat".into(), second: "Katze".into() }
        );
    }
}

#[test]
fn repeats_merge_into_the_first_spelling() {
    let list =
        read("Cat\n cat \nＣＡＴ\nCafe\u{301}\ncafé\nIt’s\nit's\nStraße\nSTRASSE\nCafe".as_bytes()).unwrap();
    assert_eq!(list.entries, ["Cat", "Café", "It’s", "Straße", "Cafe"]);
    assert_eq!(list.left_out.repeats.len(), 5);
}

#[test]
fn limits_are_met_exactly() {
    let entries = |count| (0..count).map(|index| format!("Entry {index}\n")).collect::<String>();
    assert_eq!(read((entries(1000) + "entry 7").as_bytes()).unwrap().entries.len(), 1000);
    assert_eq!(refusal(entries(1001)), ListError::TooManyEntries { count: 1001 });
    check("猫".repeat(100), &[&"猫".repeat(100)]);
    assert_eq!(
        refusal(format!("Cat\n\n{}", "猫".repeat(101))),
        ListError::EntryTooLong { line: 3, characters: 101 }
    );
    assert_eq!(refusal(" ".repeat(MAX_BYTES)), ListError::Empty);
    assert_eq!(refusal(" ".repeat(MAX_BYTES + 1)), ListError::TooLarge);
}

proptest! {
    #![proptest_config(crate::domain::seeded_cases(2000))]

    #[test]
    fn entries_are_always_tidy_and_distinct(file in prop_oneof![
        any::<Vec<u8>>(),
        "[-ab12.()•#:é\",;*|=\\[\\]{}\t\n\r ]{0,40}".prop_map(String::into_bytes),
    ]) {
        let entries = read(&file).map_or(Vec::new(), |list| list.entries);
        prop_assert!(entries.iter().all(|entry| !entry.is_empty() && *entry == tidy(entry)));
        prop_assert_eq!(entries.iter().map(|entry| key(entry)).collect::<HashSet<_>>().len(), entries.len());
    }
}
