use std::collections::BTreeSet;

use super::*;
use crate::{Cell, RegionId, Technique};

fn own(messages: &str) -> Result<Language, Error> {
    Language::from_fluent(&format!("language = fr\n{messages}\n"))
}

fn look_at(region: RegionId) -> Message {
    Message::new("look-at").regions("house", [region])
}

#[test]
fn every_built_in_language_has_every_message_with_the_same_arguments() {
    let args = |catalogue: &Catalogue, id: &str| -> BTreeSet<String> {
        let all = catalogue.variables[id].iter().map(|variable| variable.arg.clone());
        all.filter(|arg| arg != "case").collect()
    };
    for (catalogue, tag) in CATALOGUES.iter().zip(Language::BUILT_IN) {
        assert_eq!(Language::from_fluent(&catalogue.source).unwrap().tag(), *tag);
        assert!(catalogue.variables.keys().eq(CATALOGUES[0].variables.keys()), "{tag}");
        for id in catalogue.variables.keys() {
            assert_eq!(args(catalogue, id), args(&CATALOGUES[0], id), "{id} in {tag}");
        }
    }
}

#[test]
fn a_technique_is_headed_as_players_write_it() {
    let (english, french) = (Language::default(), own("name-naked-pair = paire nue").unwrap());
    for (language, technique, heading) in [
        (&english, Technique::HiddenSingle, "Hidden single"),
        (&english, Technique::FinnedXWing, "Finned X-wing"),
        (&english, Technique::Swordfish, "Swordfish"),
        (&"ru".parse().unwrap(), Technique::NakedPair, "Голая пара"),
        (&french, Technique::NakedPair, "Paire nue"),
        (&french, Technique::AlsXz, "ALS-XZ"),
    ] {
        assert_eq!(language.heading(&technique.message()), heading);
    }
}

#[test]
fn an_english_name_of_several_words_is_also_spelt_for_prose() {
    for technique in Technique::ALL.iter().filter(|technique| technique.name().contains('-')) {
        let id = technique.message().id();
        assert!(CATALOGUES[0].attribute(id, "prose").is_some(), "{id} needs a `.prose`");
    }
}

#[test]
fn russian_has_its_cases_and_plurals() {
    let russian: Language = "ru".parse().unwrap();
    assert_eq!(russian.say(&look_at(RegionId::Row(2))), "Посмотрите на строку 3.");
    for (count, words) in [(21_u8, "21 головоломка"), (3, "3 головоломки"), (12, "12 головоломок")]
    {
        let subtitle = russian.say(&Message::new("subtitle").number("count", count));
        assert_eq!(subtitle, format!("{words} с решениями"));
    }
}

#[test]
fn a_users_language_gives_its_own_words_and_english_for_the_rest() {
    let french =
        own("look-at = Regardez\r\n  { $house }{ \"\\u001b\" }!\r\nrow = la ligne { $number }");
    let french = french.unwrap();
    assert_eq!(french.say(&look_at(RegionId::Row(0))), "Regardez la ligne 1 !");
    assert_eq!(french.say(&look_at(RegionId::Box(0))), "Regardez box 1 !");
    assert!(french.untranslated().any(|id| id == "box"));
    assert!(french.untranslated().all(|id| id != "row"));
}

#[test]
fn a_file_may_change_a_few_words_of_a_built_in_language() {
    let swiss =
        Language::from_fluent("\u{feff}language = de-CH\nbox = Quadrat { $number }").unwrap();
    assert_eq!(swiss.say(&look_at(RegionId::Box(3))), "Schau auf Quadrat 4.");
    assert_eq!(swiss.untranslated().count(), 0);
}

#[test]
fn a_variable_names_the_form_of_its_list() {
    let forms = own("is = { $cells }|{ $Cells-or }|{ $cells-count }|{ $cells-clauses }").unwrap();
    let message = Message::new("is").cells("cells", (0..3).map(|col| Cell::new(0, col)));
    assert_eq!(forms.say(&message), "r1c1, r1c2 and r1c3|R1c1, r1c2 or r1c3|3|r1c1; r1c2; r1c3");
}

#[test]
fn a_faulty_file_is_refused_with_its_cause() {
    for (messages, cause) in [
        ("row = ligne { $numero }", "row: there is no $numero"),
        ("row = ligne\nbox = { $number", "line 4: "),
        ("row = a\nrow = b", "row"),
        ("row = { ligne }", "row: "),
        ("row = { box }\nbox = { row }", "box: "),
        (&format!("row = {}", "{".repeat(100_000)), "brackets may nest 16 deep"),
        (&"#".repeat(300_000), "256 KiB"),
    ] {
        let error = own(messages).unwrap_err();
        assert!(error.message().contains(cause), "{error}");
    }
    assert!(Language::from_fluent("row = a").unwrap_err().message().contains("language = fr"));
}
