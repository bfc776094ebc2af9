package sudoku.console.terminal;

import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import sudoku.engine.text.BadInputException;
import sudoku.engine.text.PlainText;
import sudoku.play.config.Flags;
import sudoku.play.config.Words;
import sudoku.play.lesson.LearningPath;
import sudoku.play.school.NameSearch;
import sudoku.play.school.Pupil;
import sudoku.play.school.Roster;
import sudoku.play.school.SchoolClass;
import sudoku.play.school.SchoolDesk;
import sudoku.play.school.WaitingWork;
import sudoku.play.session.GameSession;
import sudoku.play.store.Player;

/** Asks a pupil for what the options have not said, a line at a time, before the game takes over the terminal. */
record SchoolQuestions(Screen screen, SchoolDesk desk) {
    private static final Words WORDS = ViewState.WORDS;

    Pupil pupil(Flags flags) {
        Roster roster = desk.roster();
        roster.problems().forEach(problem -> screen.print(Words.sentence(problem)));
        if (flags.player() != null) {
            return roster.requirePupil(flags.className(), flags.player());
        }
        SchoolClass chosen = flags.className() != null || roster.classes().isEmpty()
                ? roster.requireClass(Objects.requireNonNullElse(flags.className(), ""))
                : roster.classes().size() == 1
                        ? roster.classes().get(0)
                        : choose("school.class", roster.classes(), SchoolClass::name);
        return choose("school.name", chosen.byName(), Pupil::name);
    }

    /** Offers the set puzzles that wait, and returns the code of the next one of the work that the pupil picks. */
    Optional<String> setPuzzle(SchoolDesk.Sitting sitting, GameSession session) {
        List<WaitingWork> waiting = WaitingWork.of(
                        desk.workOf(sitting, problem -> {}),
                        sitting.pupil(),
                        session.solvedCodes().join(),
                        new LearningPath(session.preferences()))
                .stream()
                .filter(each -> !each.codes().isEmpty())
                .toList();
        while (!waiting.isEmpty()) {
            list(waiting, each -> each.work().title() + ". " + each.standing(LocalDate.now(ZoneId.systemDefault())));
            String typed = ask("school.work");
            Optional<WaitingWork> picked = numbered(waiting, typed);
            if (typed.isEmpty() || picked.isPresent()) {
                return picked.map(each -> each.codes().get(0));
            }
        }
        return Optional.empty();
    }

    /** Takes a whole name or a number. Part of a name only shortens the list, so that a slip opens nobody's games. */
    private <T> T choose(String question, List<T> all, Function<T, String> nameOf) {
        List<T> shown = all;
        while (true) {
            list(shown, nameOf);
            String typed = ask(question);
            List<T> named = NameSearch.named(all, nameOf, typed);
            Optional<T> picked = named.size() == 1 ? Optional.of(named.get(0)) : numbered(shown, typed);
            if (picked.isPresent()) {
                return picked.get();
            }
            shown = NameSearch.filter(all, nameOf, typed);
            if (shown.isEmpty()) {
                screen.print(WORDS.get("school.unknown", PlainText.excerpt(typed, 40)));
                shown = all;
            }
        }
    }

    private static <T> Optional<T> numbered(List<T> shown, String typed) {
        return IntStream.range(0, shown.size())
                .filter(place -> typed.equals(String.valueOf(place + 1)))
                .mapToObj(shown::get)
                .findFirst();
    }

    /** In as many columns as fit, so that a class is on one screen. */
    private <T> void list(List<T> items, Function<T, String> nameOf) {
        int room = ScreenLayout.WIDTH / (items.size() < ScreenLayout.HEIGHT ? 1 : 2) - 6;
        List<String> cells = IntStream.range(0, items.size())
                .mapToObj(place -> (place < 9 ? " " : "") + (place + 1) + ") "
                        + Player.shortened(nameOf.apply(items.get(place)), room))
                .toList();
        int width = cells.stream().mapToInt(Lines::widthOf).max().orElse(0) + 2;
        int across = Math.max(1, ScreenLayout.WIDTH / width);
        for (int first = 0; first < cells.size(); first += across) {
            screen.print(cells.stream()
                    .skip(first)
                    .limit(across)
                    .map(cell -> cell + " ".repeat(width - Lines.widthOf(cell)))
                    .collect(Collectors.joining())
                    .stripTrailing());
        }
    }

    private String ask(String question) {
        return screen.askLine(WORDS.get(question) + " ")
                .orElseThrow(() -> new BadInputException(WORDS.message("school.no-answer")))
                .strip();
    }
}
