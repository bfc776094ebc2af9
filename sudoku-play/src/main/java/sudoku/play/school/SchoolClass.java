package sudoku.play.school;

import java.util.List;

/** A class, with its pupils in the order of its list. */
public record SchoolClass(String name, List<Pupil> pupils) {
    /** Returns the groups in order. The empty name stands for pupils who have none. */
    public List<String> groups() {
        return pupils.stream().map(Pupil::group).distinct().sorted().toList();
    }

    public List<Pupil> byName() {
        return pupils.stream().sorted(NameSearch.order(Pupil::name)).toList();
    }
}
