//! Times as hosts type them. It is Monday 4 January 2027, 15:00 in Berlin.

mod styles;

use jiff::civil::date;
use jiff::tz::offset;
use proptest::prelude::*;

use super::zone;
use super::*;
use crate::domain::{Lang, t};

fn now() -> Timestamp {
    "2027-01-04T14:00Z".parse().unwrap()
}

fn read(text: &str) -> Result<Schedule, WhenError> {
    parse(text, &zone::find("Europe/Berlin").unwrap(), None, now())
}

#[track_caller]
fn check(texts: &[&str], berlin: &str) {
    for text in texts {
        let start = read(text).unwrap_or_else(|error| panic!("{text}: {error:?}")).start;
        assert_eq!(start.in_tz("Europe/Berlin").unwrap().strftime("%F %R").to_string(), berlin, "{text}");
    }
}

#[test]
fn friday_at_eight_has_many_spellings() {
    let by_weekday =
        ["friday 20:00", "Fri 8pm", "8 P.M. on Friday", "next friday at 20", "friday evening at 8"];
    let by_date =
        ["2027-01-08 8pm", "2027-01-08T20:00", "2027/1/8 20.00", "8 jan 20h", "8-Jan-2027 20:00:00"];
    let spelled =
        ["Friday, January 8th, 2027 at 8:00 PM", "the 8th of january 20h00", "jan 8 8pm", "fri 8/1 8pm"];
    let elsewhere =
        ["friday 2pm EST", "friday 19:00 utc", "friday 2pm new york time", "saturday 4am Asia/Tokyo"];
    let others = ["ｆｒｉｄａｙ ２０：００", "in 4 days at 8pm", "<t:1799434800:F>", "2027-01-08T19:00:00Z"];
    check(&[&by_weekday[..], &by_date, &spelled, &elsewhere, &others].concat(), "2027-01-08 20:00");
}

#[test]
fn waits_count_from_now() {
    check(&["in 2 hours", "in two hours", "in 2h", "120 minutes", "2 hours from now"], "2027-01-04 17:00");
    check(&["in 1h30", "in 1h 30m", "in 1.5 hours", "in an hour and 30 minutes"], "2027-01-04 16:30");
    check(&["in half an hour", "in 1800 seconds"], "2027-01-04 15:30");
    check(&["in a week", "7 days from now"], "2027-01-11 15:00");
    check(&["in 1d 12h", "1天12小时后"], "2027-01-06 03:00");
    check(&["now"], "2027-01-04 15:00");
}

#[test]
fn chinese_is_read_in_both_scripts() {
    let by_weekday = [
        "周五晚上8点",
        "星期五 20:00",
        "這禮拜五晚上八點",
        "週五下午 8 點整",
        "本周五二十点",
        "周五晚8:00",
        "四天后晚上八点",
    ];
    let by_date =
        ["1月8日晚上8点", "2027年1月8號 20:00", "二零二七年一月八日二十时", "周五晚上8点 Europe/Berlin"];
    check(&[&by_weekday[..], &by_date].concat(), "2027-01-08 20:00");
    check(&["今晚八点半", "今天20点30分", "晚上 8 點 30", "五个半小时后"], "2027-01-04 20:30");
    check(&["2小时后", "兩個小時後", "两小时", "1小时60分后"], "2027-01-04 17:00");
    check(&["半小时后", "三十分钟后", "两刻钟后"], "2027-01-04 15:30");
    check(&["后天中午", "周三中午十二点", "周3中午12:00"], "2027-01-06 12:00");
    check(&["明天上午九点零五分", "明早9點05"], "2027-01-05 09:05");
    check(&["下周五晚上8点", "下個禮拜五 20:00", "15号晚上8点", "friday next week 8pm"], "2027-01-15 20:00");
    assert!(read("每週五晚上8點").unwrap().repeat == Some(Interval::Weekly));
    check(&["一周后"], "2027-01-11 15:00");
    for text in ["周五8点", "周六七点半", "周六10点15分"] {
        assert!(matches!(read(text), Err(WhenError::Ambiguous { .. })), "{text}");
    }
    for text in ["周五吃完饭", "两三小时后", "中午十点", "明天25点"] {
        assert_eq!(read(text), Err(WhenError::Unreadable { word: text.into() }));
    }
}

#[test]
fn a_night_runs_into_the_small_hours_of_the_next_day() {
    check(&["saturday night at 1", "saturday night 1am", "周六晚上1点"], "2027-01-10 01:00");
    check(&["tonight at 12", "今晚0点", "今晚十二点"], "2027-01-05 00:00");
    check(&["tonight at 5"], "2027-01-04 17:00");
}

#[test]
fn the_examples_that_hosts_are_offered_can_be_read() {
    for lang in Lang::ALL {
        let examples = t!(lang, "night-when-examples");
        let starts: Vec<_> = examples
            .split("; ")
            .map(|example| read(example).unwrap().local.strftime("%d %R").to_string())
            .collect();
        assert_eq!(starts, ["04 15:15", "05 20:00", "08 20:00", "09 20:00"]);
    }
}

#[test]
fn a_time_that_has_passed_means_the_next_one() {
    check(&["20:30", "monday 20h30", "tonight 8:30", "today at 830pm"], "2027-01-04 20:30");
    check(&["9:00", "tomorrow 9am", "tomorrow morning at 9"], "2027-01-05 09:00");
    check(&["monday noon", "next monday 12pm"], "2027-01-11 12:00");
    check(&["next monday 20:00"], "2027-01-11 20:00");
    check(&["2 jan 20:00"], "2028-01-02 20:00");
    check(&["friday midnight", "saturday 12am", "friday 24:00"], "2027-01-09 00:00");
}

#[test]
fn a_moved_night_keeps_what_is_not_said() {
    let friday = read("15 jan 20:00").unwrap();
    let moved = |text| parse(text, &friday.zone, Some(friday.local), now()).unwrap().local;
    assert_eq!(moved("9pm"), date(2027, 1, 15).at(21, 0, 0, 0));
    assert_eq!(moved("1 hour later"), date(2027, 1, 15).at(21, 0, 0, 0));
    assert_eq!(moved("a day earlier"), date(2027, 1, 14).at(20, 0, 0, 0));
    assert!(matches!(
        parse("8:30", &friday.zone, Some(friday.local), now()),
        Err(WhenError::Ambiguous { .. })
    ));
    assert_eq!(moved("16 jan"), date(2027, 1, 16).at(20, 0, 0, 0));
    assert_eq!(moved("tonight 9pm"), date(2027, 1, 4).at(21, 0, 0, 0));
    assert_eq!(moved("in 2 hours"), date(2027, 1, 4).at(17, 0, 0, 0));
}

/// What a refusal offers to type instead. Each must be accepted.
#[track_caller]
fn readings(text: &str) -> Vec<String> {
    let readings = read(text).expect_err(text).readings();
    assert!(readings.iter().all(|reading| read(reading).is_ok()), "{readings:?}");
    readings
}

#[test]
fn an_ambiguous_date_hour_or_zone_is_refused_with_its_readings() {
    for text in ["03/02/2027 20:00", "2/3 8pm", "3.2.27 20:00"] {
        assert_eq!(readings(text), ["2027-02-03 20:00", "2027-03-02 20:00"], "{text}");
    }
    assert_eq!(readings("friday at 8"), ["2027-01-08 08:00", "2027-01-08 20:00"]);
    assert_eq!(readings("friday 8 15pm"), ["2027-01-08 15:00", "2027-01-08 20:15"]);
    assert_eq!(readings("friday 7pm -9"), ["2027-01-08 19:00", "2027-01-08 19:00 UTC-09"]);
    assert_eq!(readings("in 1 day 12h"), ["2027-01-05 12:00", "2027-01-06 03:00"]);
    assert_eq!(readings("fridays at 8")[1], "2027-01-08 20:00 weekly");
    assert_eq!(readings("friday 8pm IST")[0], "2027-01-08 20:00 Asia/Kolkata");
    check(&["13/02/2027 20:00", "2/13 20:00"], "2027-02-13 20:00");
    check(&["3/3 20:00"], "2027-03-03 20:00");
}

#[test]
fn each_refusal_names_its_cause() {
    let unreadable = |word: &str| WhenError::Unreadable { word: word.into() };
    for (text, error) in [
        ("fryday 20:00", unreadable("fryday")),
        ("friday 25:00", unreadable("25:00")),
        ("christmas 8pm", unreadable("christmas")),
        ("friday saturday 8pm", WhenError::Conflicting),
        ("friday morning 8pm", WhenError::Conflicting),
        ("tomorrow night 12pm", WhenError::Conflicting),
        ("friday in 2 weeks 8pm", WhenError::Conflicting),
        ("every friday 8pm for 4 weeks", unreadable("for")),
        ("friday", WhenError::NoTimeOfDay { date: Some(date(2027, 1, 8)) }),
        ("", WhenError::NoTimeOfDay { date: None }),
        ("next week at 8pm", WhenError::NoDay),
        ("every 3 weeks on friday 8pm", WhenError::UnknownInterval),
        ("every second friday 8pm", WhenError::UnknownInterval),
        ("每三周 周五晚上8点", WhenError::UnknownInterval),
        ("2027-02-29 20:00", WhenError::NoSuchDate),
        ("thursday 8 jan 20:00", WhenError::WrongWeekday { date: date(2027, 1, 8) }),
        ("tomorrow 8 jan 20:00", WhenError::Conflicting),
        ("in 2 hours at 8pm", WhenError::Conflicting),
        ("today 14:59", WhenError::Past { local: date(2027, 1, 4).at(14, 59, 0, 0) }),
        ("2207-01-08 20:00", WhenError::TooFar),
        ("in 999999 weeks", WhenError::TooFar),
    ] {
        assert_eq!(read(text), Err(error), "{text}");
    }
}

#[test]
fn every_word_has_its_plain_meaning() {
    let read_in = |zone: &str, text: &str| {
        let tuesday_morning = "2026-12-29T01:00Z".parse().unwrap();
        match parse(text, &zone::find(zone).unwrap(), None, tuesday_morning) {
            Ok(schedule) => Lang::ENGLISH.say(&schedule.phrase()),
            Err(error) => Lang::ENGLISH.say(&error.into()),
        }
    };
    for (text, answer) in [
        ("friday the 15th", "At what time on Friday 15 January 2027?"),
        ("saturday 11:00 - 13:00", "Saturday 2 January 2027, 11:00 (Asia/Shanghai)"),
        ("2027-01-02 11:00-13:00", "Saturday 2 January 2027, 11:00 (Asia/Shanghai)"),
        ("saturday 8-10pm", "Saturday 2 January 2027, 20:00"),
        ("friday 20:00 CST", "Friday 1 January 2027, 20:00 (Asia/Shanghai)"),
        ("every 2 weeks on tuesday at 8pm", "Tuesday 29 December 2026, 20:00 (Asia/Shanghai), every 2 weeks"),
        (
            "friday 15.01",
            "- Friday 1 January 2027, 15:01: write `2027-01-01 15:01`\n- Friday 15 January 2027: write",
        ),
        ("tomorrow evening 07:30", "Wednesday 30 December 2026, 19:30"),
        ("8pm EST friday", "Friday 1 January 2027, 20:00 (America/New_York), just once"),
    ] {
        let said = read_in("Asia/Shanghai", text);
        assert!(said.contains(answer), "{text}: {said}");
    }
    assert!(read_in("UTC", "friday 20:00 CST").contains("America/Chicago"));
}

#[test]
fn a_time_inside_a_clock_change_is_refused() {
    let (local, instead) = (date(2027, 3, 28).at(2, 30, 0, 0), date(2027, 3, 28).at(3, 30, 0, 0));
    assert_eq!(read("2027-03-28 02:30"), Err(WhenError::Skipped { local, instead }));
    let local = date(2027, 10, 31).at(2, 30, 0, 0);
    assert_eq!(read("2027-10-31 02:30"), Err(WhenError::Twice { local, offsets: [offset(2), offset(1)] }));

    let second = read("2027-10-31 02:30 UTC+01").unwrap();
    assert_eq!(second.start.to_string(), "2027-10-31T01:30:00Z");
    assert_eq!(zone::name(&second.zone), "Europe/Berlin");
}

fn weeks(text: &str) -> Vec<String> {
    let dates = std::iter::successors(read(text).ok(), |schedule| schedule.following(now()));
    dates.take(3).map(|schedule| schedule.start.strftime("%m-%d %R").to_string()).collect()
}

#[test]
fn repeats_keep_their_local_time() {
    assert_eq!(weeks("weekly 2027-03-26 20:00"), ["03-26 19:00", "04-02 18:00", "04-09 18:00"]);
    assert_eq!(weeks("weekly 2027-03-21 02:30"), ["03-21 01:30", "03-28 01:30", "04-04 00:30"]);
    assert_eq!(weeks("weekly 2027-10-24 02:30"), ["10-24 00:30", "10-31 00:30", "11-07 01:30"]);
    assert_eq!(weeks("fridays 8pm"), weeks("every friday 20:00"));
    assert_eq!(weeks("every other friday 8pm"), ["01-08 19:00", "01-22 19:00", "02-05 19:00"]);
    assert_eq!(weeks("每天晚上八点"), ["01-04 19:00", "01-05 19:00", "01-06 19:00"]);
    assert_eq!(weeks("friday 20:00"), ["01-08 19:00"]);
}

#[test]
fn after_downtime_the_next_date_is_in_the_future() {
    let next = read("every friday 20:00").unwrap().following("2027-02-05T19:00Z".parse().unwrap()).unwrap();
    assert_eq!(next.local, date(2027, 2, 12).at(20, 0, 0, 0));
}

#[test]
fn zones_are_found_by_everyday_names() {
    for (text, name) in [
        (" europe/berlin ", "Europe/Berlin"),
        ("São Paulo", "America/Sao_Paulo"),
        ("america/new york", "America/New_York"),
        ("EST", "America/New_York"),
        ("utc", "UTC"),
        ("GMT+2", "UTC+02"),
        ("-0330", "UTC-03:30"),
    ] {
        assert_eq!(zone::find(text).as_ref().map(zone::name).as_deref(), Some(name));
        assert_eq!(zone::find(name), zone::find(text));
    }
    for text in ["", "Mars/Olympus", "Europe", "UTC+15", "Etc/Unknown"] {
        assert_eq!(zone::find(text), None, "{text}");
    }
}

#[test]
fn suggestions_put_the_likeliest_zone_first() {
    assert_eq!(zone::suggest("")[..2], ["UTC", "America/New_York"]);
    assert_eq!(zone::suggest("ber"), ["Europe/Berlin", "Atlantic/Bermuda"]);
    assert_eq!(zone::suggest("york"), ["America/New_York"]);
    assert_eq!(zone::suggest("pst")[0], "America/Los_Angeles");
}

proptest! {
    #![proptest_config(crate::domain::seeded_cases(1000))]

    #[test]
    fn whatever_is_accepted_lies_ahead(
        text in "((in|fri|jan|pm|h|days|now|next|midnight|9999-12-31|[0-9]{1,5}|[0-9]{1,2}[:/.][0-9]{2}|.) ?){0,5}"
    ) {
        if let Ok(schedule) = read(&text) {
            prop_assert!(schedule.start >= now());
            prop_assert_eq!(schedule.zone.to_datetime(schedule.start), schedule.local);
        }
    }
}
