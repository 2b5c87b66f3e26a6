package jglide.api;

import static org.assertj.core.api.Assertions.assertThat;

import jglide.api.register.RegisterNames;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RegisterNamesTest {
    @ParameterizedTest
    @CsvSource({
        "0x000,status",
        "0x004,reserved",
        "0x01C,vertexCy",
        "0x024,startG",
        "0x200024,dRdX",
        "0x07C,dWdY",
        "0x080,triangleCMD",
        "0x084,reserved",
        "0x088,fvertexAx",
        "0x0D4,fdSdX",
        "0x2000DC,fstartS",
        "0x100,ftriangleCMD",
        "0x134,chromaKey",
        "0x140,stipple",
        "0x15C,fbiPixelsOut",
        "0x1DC,fogTable",
        "0x1E0,reserved",
        "0x22C,dacData",
        "0xB04,tLOD",
        "0x320,trexInit1",
        "0x350,nccTable0",
        "0x354,nccTable1",
        "0x384,reserved"
    })
    void anAddressHasItsRegistersName(int address, String name) {
        assertThat(RegisterNames.of(address)).isEqualTo(name);
    }
}
