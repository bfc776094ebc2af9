package sudoku.play.lesson;

import sudoku.engine.puzzle.Level;
import sudoku.engine.text.Message;
import sudoku.play.lesson.LearningPath.Lesson;

/** One stop on the learning map. */
public sealed interface MapStage {
    /** Returns the name under which its stars are stored. It must never change. */
    String id();

    String variantId();

    /** Returns what it is called where the board is plain from its trail. */
    Message title();

    /** A few questions on the rules or on one technique. */
    record Questions(String id, Lesson lesson, String variantId) implements MapStage {
        /** Tells whether this is a small board's stage, whose questions point at the cells to look at. */
        public boolean isGuided() {
            return !id.equals(lesson.id()) || lesson.equals(Lesson.RULES);
        }

        /** Returns how many right answers pass it. The harder the technique, the longer each takes to find. */
        public int length() {
            return lesson.technique()
                    .map(technique -> switch (technique.level()) {
                        case EASY -> 3;
                        case MEDIUM -> 2;
                        default -> 1;
                    })
                    .orElse(QuizQuestion.OF_THE_RULES.size());
        }

        @Override
        public Message title() {
            return isGuided() && lesson.technique().isPresent()
                    ? LearningPath.TEXT.message("stage." + lesson.id())
                    : lesson.title();
        }
    }

    /** A whole puzzle. Any game of this variant and level passes it, wherever that was started. */
    record WholePuzzle(String variantId, Level level) implements MapStage {
        @Override
        public String id() {
            return variantId + "/" + level.id();
        }

        @Override
        public Message title() {
            return LearningPath.TEXT.message("stage.puzzle." + level.id());
        }
    }
}
