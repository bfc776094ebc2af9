package sudoku.engine.logic.core;

import java.util.ArrayList;
import java.util.List;
import sudoku.engine.text.Message;

/** Cuts a long reason into parts that are read one at a time. */
public final class Cards {
    /** The most characters that a card should hold. */
    public static final int MOST_CHARACTERS = 300;

    /** A step is cut once for every language, and Spanish and Portuguese run a fifth longer. */
    private static final int MOST_IN_ENGLISH = MOST_CHARACTERS * 5 / 6;

    private Cards() {}

    public static boolean fitsOnOne(Message reason) {
        return reason.inEnglish().length() <= MOST_IN_ENGLISH;
    }

    /** Returns the parts, each with all of the diagram's links, or none if the reason needs no cutting. */
    static List<Step.Inference> of(Message reason, int links) {
        List<List<Message>> cards = new ArrayList<>();
        int room = 0;
        for (Message sentence : Phrases.sentencesOf(reason)) {
            int length = sentence.inEnglish().length();
            if (length > room) {
                cards.add(new ArrayList<>());
                room = MOST_IN_ENGLISH;
            }
            cards.get(cards.size() - 1).add(sentence);
            room -= length + 1;
        }
        return cards.size() < 2
                ? List.of()
                : cards.stream()
                        .map(card -> new Step.Inference(Phrases.paragraph(card), links))
                        .toList();
    }
}
