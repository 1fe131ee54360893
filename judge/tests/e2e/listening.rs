//! `judge import --listen`, on a port that the system picks for this test.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;

use crate::importing::TASK;
use crate::support::{Background, Study};

#[test]
fn only_the_extension_gets_a_problem_in() {
    let study = Study::empty();
    let mut judge = Background(study.command(&["import", "--listen", "--port", "0"]).spawn().unwrap());
    let mut log = BufReader::new(judge.0.stderr.take().unwrap()).lines();
    let greeting = log.next().unwrap().unwrap();
    let address = greeting.split(' ').nth(2).unwrap().trim_end_matches('.');
    assert!(address.starts_with("127.0.0.1:"), "{greeting}");
    let send = |request: &str| {
        let mut stream = TcpStream::connect(address).unwrap();
        stream.write_all(request.as_bytes()).unwrap();
        stream
    };
    let status = |mut stream: TcpStream| {
        let mut answer = String::new();
        stream.read_to_string(&mut answer).unwrap();
        answer.split(' ').nth(1).unwrap().to_owned()
    };
    let length = TASK.len().to_string();
    let good = format!(
        "POST / HTTP/1.1\r\nHost: localhost:1\r\nOrigin: chrome-extension://abc\r\nContent-Type: application/json\r\nContent-Length: {length}\r\n\r\n{TASK}"
    );

    let stalled = send(&good[..good.len() - 1]);
    for (from, to, code) in [
        ("chrome-extension://abc", "https://example.com", "403"),
        ("chrome-extension://abc", "null", "403"),
        ("Host: localhost", "Host: example.com", "403"),
        ("application/json", "text/plain", "415"),
        ("POST", "OPTIONS", "405"),
        (&length, "99999999999", "413"),
        ("\"tests\"", "\"tasts\"", "422"),
    ] {
        assert_eq!(status(send(&good.replacen(from, to, 1))), code, "{to}");
    }
    assert_eq!(study.root.join("testcases").read_dir().unwrap().count(), 0);
    assert_eq!(status(send(&good)), "200");
    assert!(study.read("testcases/a-두-수-합.toml").contains("time_limit = \"1500ms\""));
    assert_eq!(status(send(&good)), "422");
    assert_eq!(status(stalled), "408");
}
