use gomoku_study::Days;

#[test]
fn dates_are_read_as_people_write_them() {
    let day = [
        "2019-08-14",
        "2019/8/14",
        "2019.08.14",
        "20190814",
        "14.8.2019",
        "8/14/2019",
        "14/08/2019",
        "2019年8月14日",
        "14 Aug 2019",
        "August 14, 2019",
        "2019-08-14 10:30",
        "2019-08-14,15",
    ];
    let month = ["2019-08", "2019.08.??", "August 2019", "8/2019"];
    for (texts, first, last) in [
        (&day[..], 20190814, 20190814),
        (&month, 20190801, 20190831),
        (&["2019", "3/4/2019", "2019-00-00"], 20190101, 20191231),
    ] {
        for text in texts {
            assert_eq!(Days::read(text), Some(Days { first, last }), "{text}");
        }
    }
    for text in ["", "soon", "14.8.19", "99999999999999999999"] {
        assert_eq!(Days::read(text), None, "{text}");
    }
}
