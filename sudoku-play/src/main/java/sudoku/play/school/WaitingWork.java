package sudoku.play.school;

import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import sudoku.play.config.Words;
import sudoku.play.lesson.LearningPath;
import sudoku.play.lesson.LearningPath.Lesson;
import sudoku.play.lesson.MapStage;

/** What a pupil has still to do of one piece of set work. */
public record WaitingWork(SetWork work, List<Lesson> lessons, List<String> codes, int total) {
    /** Leaves out work that is finished, and puts first what is due first. */
    public static List<WaitingWork> of(List<SetWork> all, Pupil pupil, Set<String> solvedCodes, LearningPath path) {
        return all.stream()
                .map(work -> new WaitingWork(
                        work,
                        work.lessonsOf(pupil).stream()
                                .filter(lesson -> !path.hasPassed(lesson))
                                .toList(),
                        work.codesOf(pupil).stream()
                                .filter(code -> !solvedCodes.contains(code))
                                .toList(),
                        work.lessonsOf(pupil).size() + work.codesOf(pupil).size()))
                .filter(waiting -> waiting.done() < waiting.total())
                .sorted(Comparator.comparing(waiting -> waiting.work().due().orElse(LocalDate.MAX)))
                .toList();
    }

    /** Returns where the next lesson is taught, if one is left. Lessons come before puzzles. */
    public Optional<MapStage> nextStage(LearningPath path) {
        return lessons.stream().findFirst().map(lesson -> path.stageOf(lesson, work.simple()));
    }

    public int done() {
        return total - lessons.size() - codes.size();
    }

    /** Says how much is done, and when it is due. */
    public String standing(LocalDate today) {
        Words words = SchoolFolder.WORDS;
        return words.get("work.done", done(), total)
                + work.due()
                        .map(day -> " " + words.get(work.isLate(today) ? "work.late" : "work.due", PupilTexts.day(day)))
                        .orElse("");
    }
}
