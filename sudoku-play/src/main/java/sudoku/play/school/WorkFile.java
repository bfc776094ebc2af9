package sudoku.play.school;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonParseException;
import java.io.IOException;
import java.nio.file.Path;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import sudoku.engine.classcode.ClassCode;
import sudoku.engine.text.BadInputException;
import sudoku.engine.text.Message;
import sudoku.engine.text.PlainText;
import sudoku.play.config.IoReason;
import sudoku.play.lesson.LearningPath.Lesson;

/** The files {@code classes/NAME.work/ID.json}. Each piece of set work has its own, so two teachers never write the same one. */
final class WorkFile {
    private static final int FORMAT = 1;
    private static final Gson JSON =
            new GsonBuilder().setPrettyPrinting().disableHtmlEscaping().create();

    private WorkFile() {}

    private record Stored(
            int format,
            String title,
            String set,
            @Nullable String due,
            boolean pictures,
            boolean simple,
            boolean clock,
            List<String> lessons,
            Map<String, List<String>> pupils,
            Map<String, List<String>> groups) {}

    /** Returns a class's work, the latest first, and reports the files that cannot be read. Slow. */
    static List<SetWork> readAll(
            SchoolFolder school, String className, ParsedFiles<SetWork> known, Consumer<Message> unreadable) {
        List<SetWork> all = new ArrayList<>();
        try {
            for (Path file : SchoolFolder.entriesOf(school.workOf(className))) {
                try {
                    if (SchoolFolder.nameOf(file).endsWith(".json")) {
                        all.add(known.get(
                                file,
                                () -> parse(
                                        SchoolFolder.nameOf(file).replaceFirst("\\.json$", ""),
                                        ClassFile.textOf(file))));
                    }
                } catch (IOException e) {
                    unreadable.accept(SchoolFolder.WORDS.message("file.bad", file, IoReason.of(e)));
                } catch (BadInputException e) {
                    unreadable.accept(SchoolFolder.WORDS.message("file.bad", file, e.reason()));
                }
            }
        } catch (IOException e) {
            unreadable.accept(
                    SchoolFolder.WORDS.message("school.unreadable", school.workOf(className), IoReason.of(e)));
        }
        all.sort(Comparator.comparing(SetWork::setAt).reversed());
        return all;
    }

    static Path of(SchoolFolder school, String className, SetWork work) {
        return school.workOf(className).resolve(work.id() + ".json");
    }

    static SetWork save(SchoolFolder school, String className, SetWork work) throws IOException {
        school.write(of(school, className, work), write(work));
        return work;
    }

    static String write(SetWork work) {
        return JSON.toJson(new Stored(
                        FORMAT,
                        work.title(),
                        work.setAt().toString(),
                        work.due().map(LocalDate::toString).orElse(null),
                        work.pictures(),
                        work.simple(),
                        work.clock(),
                        work.lessons().stream().map(Lesson::id).toList(),
                        new TreeMap<>(work.byPupil()),
                        new TreeMap<>(work.byGroup())))
                + "\n";
    }

    private static SetWork parse(String id, String text) {
        try {
            Stored stored = JSON.fromJson(text, Stored.class);
            if (stored.format() > FORMAT) {
                throw SchoolFolder.refusal("file.newer");
            }
            return new SetWork(
                    id,
                    PlainText.oneLine(stored.title()),
                    Instant.parse(stored.set()),
                    Optional.ofNullable(stored.due()).map(LocalDate::parse),
                    stored.pictures(),
                    stored.simple(),
                    stored.clock(),
                    stored.lessons().stream()
                            .flatMap(lesson -> Lesson.withId(lesson).stream())
                            .toList(),
                    checked(stored.pupils()),
                    checked(stored.groups()),
                    true);
        } catch (JsonParseException | DateTimeException | NullPointerException missingOrMalformed) {
            throw SchoolFolder.refusal("file.cut");
        }
    }

    private static Map<String, List<String>> checked(Map<String, List<String>> codes) {
        return codes.entrySet().stream()
                .collect(Collectors.toMap(
                        Map.Entry::getKey,
                        entry -> entry.getValue().stream()
                                .map(ClassCode::normalize)
                                .toList()));
    }
}
