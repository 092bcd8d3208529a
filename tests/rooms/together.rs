use serde_json::{Value, json};

use super::{
    CODE, Server,
    harness::{board_code, moves_in},
    objection, server,
};

#[tokio::test]
async fn a_kill_in_mid_stream_loses_no_acknowledged_move_and_none_counts_twice() {
    let (mut server, data) = server();
    let [mut ana, mut bo] = server.solvers(CODE, &board_code("futoshiki", 100)).await;
    let back = |client: &super::Client| json!({"plays": "together", "token": client.state["token"]});
    let edits = |number: usize| json!([{"digit": [[number % 5, number % 4], 1 + number % 3]}]);
    for heard in [10, 30, 50] {
        // Each time, all the moves so far are sent again, with more that are still on their way at the kill.
        for number in 0..heard + 20 {
            ana.make_move(number, edits(number)).await;
        }
        bo.until_moves(heard).await;
        let acknowledged = moves_in(&bo.state);
        drop(server);
        server = Server::start(data.path());
        (ana, bo) = (server.join(CODE, back(&ana)).await, server.join(CODE, back(&bo)).await);
        let moves = bo.state["moves"].as_array().unwrap();
        assert!(moves.len() >= acknowledged && bo.state["you"] == 1);
        for (number, logged) in moves.iter().enumerate() {
            assert_eq!(*logged, json!([0, {"id": number, "seen": number, "edits": edits(number)}]));
        }
    }
}

#[tokio::test]
async fn the_group_goes_on_to_another_board_only_from_a_solved_one() {
    let (server, _data) = server();
    let (first, second) = (board_code("futoshiki", 1), board_code("shikaku", 1));
    let [mut ana, mut bo] = server.solvers(CODE, &first).await;
    let next = json!({"next": {"after": 0, "puzzle": second}});
    ana.send(next.clone()).await;
    assert_eq!(objection(&mut ana).await, json!({"refused": "not-now"}));

    let level = quadrille::Puzzle::level(quadrille::Kind::Futoshiki, 1).unwrap();
    let quadrille::Outcome::Unique(quadrille::Entries::Digits(answer)) = level.solve(Default::default()) else {
        panic!()
    };
    let cells =
        answer.rows().enumerate().flat_map(|(row, digits)| (0..digits.len()).map(move |col| (row, col, digits[col])));
    let edits = cells.map(|(row, col, digit)| json!({"digit": [[row, col], digit]}));
    ana.make_move(0, edits.collect()).await;
    bo.until_moves(1).await;
    bo.send(next.clone()).await;
    ana.until(|state| state["board"] == 1).await;
    assert_eq!((&ana.state["puzzle"], &ana.state["moves"]), (&json!(second), &json!([])));
    ana.send(next).await;
    assert_eq!(objection(&mut ana).await, json!({"refused": "not-now"}));
}

#[tokio::test]
async fn a_greeting_must_fit_the_room_and_only_those_with_a_seat_see_the_board() {
    let (server, _data) = server();
    let [mut ana] = server.solvers(CODE, &board_code("kakuro", 1)).await;
    for (code, hello, reason) in [
        (CODE, json!({"version": 1, "name": "Bo"}), "other-game"),
        (
            "DDDDDD",
            json!({"version": 1, "plays": "together", "open": true, "name": "Bo", "puzzle": "?"}),
            "bad-message",
        ),
        ("DDDDDD", json!({"version": 1, "plays": "together"}), "no-such-room"),
    ] {
        let mut client = server.connect(code, &[]).await.unwrap();
        client.send(hello).await;
        assert_eq!(client.read().await, json!({"closed": reason}));
    }
    let mut visitor = server.join(CODE, json!({"plays": "together", "peek": true})).await;
    assert_eq!((&visitor.state["puzzle"], &visitor.state["people"]), (&Value::Null, &json!([{"name": "P0"}])));
    visitor.make_move(0, json!([])).await;
    assert_eq!(objection(&mut visitor).await, json!({"refused": "no-seat"}));
    ana.send(json!("start")).await;
    assert_eq!(objection(&mut ana).await, json!({"closed": "bad-message"}));
}
