package sudoku.play.school;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import sudoku.play.classlist.ClassList;
import sudoku.play.store.Player;

/** A list that is added to a class: which of its rows are pupils who are there already, and what the class becomes. */
public record Intake(SchoolClass target, ClassList list) {
    /**
     * What a row and a pupil must have in common, the surest first. A list numbers namesakes by their order, which need not be
     * the class's, so their groups count for more than their numbers.
     */
    private static final List<Function<Entry, Object>> LIKENESSES = List.of(
            entry -> List.of(Player.keyOf(entry.name()), entry.group()),
            entry -> List.of(Player.keyOf(entry.stem()), entry.group()),
            entry -> Player.keyOf(entry.name()),
            entry -> Player.keyOf(entry.stem()),
            entry -> NameSearch.letters(entry.name()),
            entry -> NameSearch.letters(entry.stem()));

    /** The stem is the name without a namesake's number. */
    private record Entry(String name, String stem, String group) {}

    /** Returns the pupils of the class whom the list names, by its rows. */
    public Map<Integer, Pupil> known() {
        Set<String> names = list.names().stream().map(Player::keyOf).collect(Collectors.toSet());
        Map<Integer, Pupil> known = new HashMap<>();
        List<Pupil> unmatched = new ArrayList<>(target.pupils());
        for (Function<Entry, Object> likeness : LIKENESSES) {
            List<Object> marks = unmatched.stream()
                    .map(pupil -> new Entry(pupil.name(), ClassList.withoutNumber(pupil.name()), pupil.group()))
                    .map(likeness)
                    .collect(Collectors.toCollection(ArrayList::new));
            for (int row = 0; row < list.names().size(); row++) {
                String name = list.names().get(row);
                String stem = ClassList.withoutNumber(name);
                // "Ana (2)" with no Ana beside it was typed so, and means that very pupil.
                Entry entry = new Entry(
                        name,
                        names.contains(Player.keyOf(stem)) ? stem : name,
                        list.groups().get(row));
                int place = known.containsKey(row) ? -1 : marks.indexOf(likeness.apply(entry));
                if (place >= 0) {
                    marks.remove(place);
                    known.put(row, unmatched.remove(place));
                }
            }
        }
        return known;
    }

    /** Returns the class with the newcomers at its end. The others only change group. */
    List<Pupil> joined(boolean allNew) {
        Map<Integer, Pupil> known = allNew ? Map.of() : known();
        List<Pupil> pupils = new ArrayList<>(target.pupils());
        for (int row = 0; row < list.names().size(); row++) {
            String group = list.groups().get(row);
            Pupil old = known.get(row);
            if (old == null) {
                String name =
                        ClassFile.freeName(Player.named(list.names().get(row)).name(), pupils);
                pupils.add(new Pupil(Pupil.newId(), name, group, target.name()));
            } else if (!group.isEmpty()) {
                pupils.set(pupils.indexOf(old), new Pupil(old.id(), old.name(), group, target.name()));
            }
        }
        return pupils;
    }
}
