package jglide.traces.format;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class DecimalsTest {
    @Test
    void edgesAgreeWithTheJdk() {
        List.of(
                        "0",
                        "-0",
                        "-0.0",
                        "16777217",
                        "16777219",
                        "999999999999999",
                        "0.0000000000001",
                        "1e39",
                        "-1E-46",
                        "1.5e+2")
                .forEach(DecimalsTest::assertAgrees);
    }

    @Test
    void numbersNearTiesAgreeWithTheJdk() {
        Random random = new Random(1);
        for (int round = 0; round < 100_000; round++) {
            float value = Math.scalb(random.nextFloat(-1, 1), random.nextInt(-12, 40));
            BigDecimal tie = new BigDecimal((value + (double) Math.nextUp(value)) / 2);
            assertAgrees(tie.round(new MathContext(random.nextInt(1, 18))).toPlainString());
        }
    }

    private static void assertAgrees(String number) {
        assertEquals(
                Float.parseFloat(number),
                Decimals.parse(("x" + number + "9").toCharArray(), 1, number.length()),
                number);
    }
}
