import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.*;

class TallyTest {
    Tally tally;

    @BeforeEach
    void start() {
        tally = new Tally();
        tally.add(2);
    }

    @Test
    void adds() {
        tally.add(3);
        assertEquals(5, tally.total);
    }

    @Test
    void refuses() {
        assertThrows(IllegalArgumentException.class, () -> tally.add(-1));
    }
}
