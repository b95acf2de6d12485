//! Falling back to English, and matching locales. `tests/texts/` checks the files in `locales/`.

use super::*;

#[test]
fn what_a_translation_lacks_is_english() {
    let file = "
button-join = Rejoindre
button-begin = { button-join } ou { button-leave }
cmd-hint = Demander un indice
    .game = Quel jeu
button-cancel = Annuler { $misspelt }
button-share = Partager {";
    let french = Bundle::new("fr", vec![file]);
    let say = |key| french.text(Lang::ENGLISH.bundle(), key, &FluentArgs::new());

    assert_eq!(say("button-join").unwrap(), "Rejoindre");
    assert_eq!(say("cmd-hint.game").unwrap(), "Quel jeu");
    assert_eq!(say("button-begin").unwrap(), "Rejoindre ou Leave");
    for key in ["button-leave", "cmd-hint.level", "list-separator", "button-cancel", "button-share"] {
        assert_eq!(say(key).unwrap(), t!(Lang::ENGLISH, key));
    }
    assert_eq!(say("no-such-text"), None);
}

#[test]
fn a_language_names_itself_and_lists_in_its_own_way() {
    let chinese = Lang::for_locale("zh-TW");
    assert_eq!(t!(Lang::ENGLISH, format!("choice-language-{}", chinese.code())), "繁體中文");
    assert_eq!([Lang::ENGLISH, chinese].map(|lang| lang.list([1, 2])), ["1, 2", "1、2"]);
}

#[test]
fn a_locale_finds_its_own_folder_or_else_one_of_its_language() {
    let codes = ["en", "es", "fr", "pt-BR", "zh-CN", "zh-TW"];
    let find = |locale: &str| locale::best_match(&codes, locale).map(|index| codes[index]);
    for (locale, code) in
        [("en-GB", "en"), ("fr-CA", "fr"), ("pt", "pt-BR"), ("zh-TW", "zh-TW"), ("ZH-cn", "zh-CN")]
    {
        assert_eq!(find(locale), Some(code));
    }
    assert_eq!(["fi", "fry", ""].map(find), [None; 3]);
    let spanish: Vec<_> = locale::DISCORD.into_iter().filter(|locale| find(locale) == Some("es")).collect();
    assert_eq!(spanish, ["es-419", "es-ES"]);
}
