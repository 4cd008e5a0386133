"""Following an event."""

from browser import PHONE, BrowserTest

EVENT = "Club <b>& co</b> = 1"


def game(place: str, white: str, black: str, moves: str) -> str:
    return (f'[Event "{EVENT}"]\n[Round "{place}"]\n[White "{white}"]\n[Black "{black}"]\n'
            f'[Result "{moves.split()[-1]}"]\n\n{moves}\n\n')


def rounds(second: str) -> str:
    return (game("1.1", "Ash", "Elm", "1. e4 1-0") + game("1.2", "Oak", "Yew", "1. d4 1/2-1/2")
            + game("2.2", "Elm", "Oak", "*") + game("2.1", "Yew", "Ash", second))


class EventTest(BrowserTest):
    def test_spectators_see_the_boards_and_tables_move_with_the_file(self) -> None:
        live = self.archive.write("live.pgn", rounds("1. c4 {[%clk 1:29:10]} *"))
        self.driver.get(self.archive.serve("--read-only", "--public", "--watch", str(live)))
        self.click("Events")
        self.see("4 games · 2 unfinished")
        self.click(EVENT)
        self.see_count(2, ".live-board")
        self.see("1:29:10", ".live-board:first-child")
        self.see("Ash", ".to-move")
        self.see("Not begun", ".live-board:last-child")
        live.write_text(rounds("1. c4 {[%clk 1:29:10]} Nf6 *"))
        self.see_piece("dark knight on f6")
        self.see("1… Nf6", ".last-move")

        self.click("Standings")
        self.see("1 Ash 1", ".standings tbody tr:first-child")
        live.write_text(rounds("1. c4 {[%clk 1:29:10]} Nf6 1-0"))
        self.see("1 Yew 1½", ".standings tbody tr:first-child")
        self.click("Crosstable")
        self.see("Round robin", "main option:checked")
        self.find("option[value=swiss]").click()
        self.see_address("system=swiss")
        self.click("3b½")
        self.see("Oak – Yew", "h1")
        self.click("Event")
        self.see("1", ".rounds [aria-current]")
        self.see("½–½", ".live-board:last-child")

    def test_every_kind_has_its_board_and_all_fits_a_phone(self) -> None:
        self.archive.import_examples()
        self.archive.import_text(rounds("1. c4 *"))
        self.archive.run("retag", "Event=All", "--moves", "0..")
        self.resize(PHONE)
        self.serve("/events?name=All&round=?")
        self.see("Round", ".rounds")
        self.see_count(5, ".live-board .board")
        self.assert_fits_phone()
        self.assertTrue(self.is_in_sight(".top nav a:last-child"))
        for tab in ("Standings", "Crosstable"):
            self.click(tab)
            self.see("Morphy", ".standings")
            self.assert_fits_phone()

    def test_an_event_that_has_not_begun_is_awaited(self) -> None:
        self.archive.import_examples()
        self.serve("/events?name=Later")
        self.see("no games yet")
        self.archive.import_text('[Event "Later"] 1. h4 *')
        self.see_piece("light pawn on h4")
