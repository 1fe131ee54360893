//! The page of `judge serve` in Chromium, while things happen around it.

use serde_json::json;

use crate::has;
use crate::page_support::Server;
use crate::page_support::chromium::{self, Browser};
use crate::support::{ONE_CASE, Study, wait_until};

const TWO_CASES: &str = "time_limit = 30\n[[case]]\ninput = 1\noutput = 1\n[[case]]\ninput = 2\noutput = 2\n";

#[test]
fn two_tabs_follow_a_run_through_a_reload_a_newer_save_and_a_restart() {
    if !has(&[&chromium::program()]) {
        return;
    }
    let study = Study::new(TWO_CASES);
    study.solutions(&[("kim.act", "from 2 sleep 25000; echo")]);
    let (server, browser) = (Server::of_member(&study, "kim"), Browser::start());
    let solve = format!("{}solve?problem=p", server.address);
    let tabs = [browser.open(&solve), browser.open(&solve)];
    // The first case is green while the second is still running.
    let is_halfway = "document.querySelector('.samples').innerText.match(/✓ AC[^]*…/)";
    tabs[0].wait_for(is_halfway).go(&solve).wait_for(is_halfway);
    tabs[1].wait_for(is_halfway);

    study.solutions(&[("kim.act", "print 1")]);
    for tab in &tabs {
        tab.sees(".headline", "Wrong Answer").sees("#source", "print 1");
    }
    wait_until("the older run is gone", || !study.has_live_actor());

    let port = server.host().split(':').nth(1).unwrap().to_owned();
    tabs[0].clicks("Paste code").types("[name=code]", "half typed");
    drop(server);
    tabs[0].sees("#stopped", "The judge has stopped");
    study.solutions(&[("kim.act", "echo")]);
    let server = Server::start(&study, &port);
    browser.open(&server.address).sees("h1", "Newest problems");
    for tab in &tabs {
        tab.sees(".headline", "Accepted");
    }
    assert_eq!(tabs[0].value("document.querySelector('[name=code]').value"), "half typed");
}

#[test]
fn endless_output_and_markup_stay_a_little_text() {
    if !has(&[&chromium::program()]) {
        return;
    }
    let markup = "<img src=x onerror=alert(1)><b id=mine>";
    let study = Study::new(&format!("title = '{markup}'\n{ONE_CASE}"));
    study.solutions(&[("kim.act", "flood 200")]);
    let (server, browser) = (Server::of_member(&study, "kim"), Browser::start());
    let tab = browser.open(&server.address);
    tab.clicks(markup).sees(".headline", "OLE");
    tab.clicks("Run an input of your own").types("[name=input]", "3").submits("[name=input]");
    tab.sees("#own-trial", "Only the start is shown");
    assert!(tab.value("document.body.innerHTML.length").as_u64().unwrap() < 100_000);

    study.solutions(&[("kim.act", &format!("print {markup}"))]);
    tab.sees(".why", markup).sees("#source", markup).sees("h1", markup);
    assert_eq!(tab.value("document.querySelectorAll('main img, #mine').length"), 0);
}

#[test]
fn every_screen_fits_half_a_laptop_in_korean_and_in_the_dark() {
    if !has(&[&chromium::program()]) {
        return;
    }
    let study = Study::new(ONE_CASE);
    let long = format!("print {}", "x".repeat(400));
    study.solutions(&[("kim.act", &long), ("lee.act", "print 92")]);
    let (server, browser) = (Server::of_member(&study, "kim"), Browser::start());
    let tab = browser.open(&server.address);
    let half = json!({ "width": 640, "height": 720, "deviceScaleFactor": 1, "mobile": false });
    tab.call("Emulation.setDeviceMetricsOverride", half);
    tab.call(
        "Emulation.setEmulatedMedia",
        json!({ "features": [{ "name": "prefers-color-scheme", "value": "dark" }] }),
    );
    tab.clicks("한국어").sees("h1", "최근 문제");
    for (screen, words) in [
        ("", "스터디 현황"),
        ("add", "문제 은행에서 찾기"),
        ("solve?problem=p", "왜 틀렸을까요?"),
        ("cases?problem=p", "케이스 추가"),
        ("limits?problem=p", "먼저 입력 형식을"),
        ("compare?problem=p", "문제를 풀면 열립니다"),
        ("solve?problem=gone", "화면을 보여 줄 수 없습니다"),
    ] {
        tab.go(&format!("{}{screen}", server.address)).sees("main", words);
        assert_eq!(tab.value("document.documentElement.scrollWidth <= 640"), true, "{screen}");
        assert_eq!(tab.value("getComputedStyle(document.body).backgroundColor"), "rgb(13, 16, 20)");
    }
}

#[test]
fn a_slow_answer_still_opens_the_file_that_was_saved() {
    if !has(&[&chromium::program()]) {
        return;
    }
    let study = Study::new(ONE_CASE);
    study.solutions(&[("lee.act", "print 92")]);
    let (server, browser) = (Server::of_member(&study, "kim"), Browser::start());
    let tab = browser.open(&format!("{}solve?problem=p", server.address));
    tab.clicks("Paste code")
        .types("[name=code]", "print 92")
        .clicks("Judge it")
        .sees(".headline", "Accepted");
    // The news of the new file, which calls for a reload, overtakes the form's answer.
    tab.value(
        "const quick = fetch; window.fetch = async (address, options) => {
            const response = await quick(address, options);
            if (options) await new Promise(later => setTimeout(later, 1500));
            return response;
        }",
    );
    tab.clicks("Save as that file").sees(".file code", "solutions/p/kim.act");
}
