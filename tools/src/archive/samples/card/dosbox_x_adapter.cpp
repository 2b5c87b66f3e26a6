// Puts jglide's card on the PCI bus of DOSBox-X, in place of its own Voodoo. docs/embedding.md says how to build it in.

#include "dosbox.h"
#include "mem.h"
#include "paging.h"
#include "pci_bus.h"
#include "pic.h"
#include "render.h"
#include "setup.h"
#include "vga.h"

#include <algorithm>
#include <vector>

#include <jglide_card.h>

Bits RegisterPCIDevice(PCI_Device *device, Bits bus, Bits slot);

namespace {

constexpr uint32_t CARD_BYTES = 16 << 20, PAGE_BYTES = 4096;

jglide_card *card;

// Keeps the card's time, and shows its picture. DOSBox-X counts emulated time in milliseconds.
class Monitor {
public:
    void start() {
        if (!running) onRetrace(0);
        running = true;
    }

    void stop() {
        PIC_RemoveEvents(onRetrace);
        takeScreen(false);
        running = false;
        mode = {};
    }

    int scanLine() const {
        int line = int((PIC_FullIndex() - lastRetrace) / 1000 * mode.refresh_hz * mode.total_lines);
        return running ? std::min(line, mode.total_lines - 1) : 0;
    }

private:
    static void onRetrace(Bitu);

    void retrace() {
        lastRetrace = PIC_FullIndex();
        jglide_card_retrace(card);
        if (jglide_card_update_mode(card, &mode)) {
            takeScreen(mode.has_monitor);
            picture.resize(size_t(mode.width) * mode.height);
            if (hasScreen) RENDER_SetSize(mode.width, mode.height, 32, float(mode.refresh_hz), 4.0 / 3);
        }
        if (hasScreen && RENDER_StartUpdate()) {
            jglide_card_scan_out(card, picture.data(), 4 * mode.width, mode.width, mode.height, nullptr);
            for (int y = 0; y < mode.height; y++) RENDER_DrawLine(&picture[size_t(y) * mode.width]);
            RENDER_EndUpdate(false);
        }
        PIC_AddEvent(onRetrace, 1000 / mode.refresh_hz);
    }

    void takeScreen(bool take) {
        if (take || hasScreen) RENDER_EndUpdate(true);
        if (take != hasScreen) VGA_SetOverride(take);
        hasScreen = take;
    }

    jglide_video_mode mode = {};
    std::vector<uint32_t> picture;
    double lastRetrace = 0;
    bool running = false, hasScreen = false;
} monitor;

void Monitor::onRetrace(Bitu) {
    monitor.retrace();
}

// The card's 16 MB. The library takes physical addresses, aligned or not.
class Memory : public PageHandler {
public:
    Memory() { flags = PFLAG_NOCODE; }

    uint8_t readb(PhysPt address) override { return uint8_t(readd(address & ~3u) >> 8 * (address & 3)); }
    uint16_t readw(PhysPt address) override { return uint16_t(readd(address)); }
    uint32_t readd(PhysPt address) override { return jglide_card_read(card, PAGING_GetPhysicalAddress(address)); }
    void writeb(PhysPt address, uint8_t value) override { write(address, value, 0xFF); }
    void writew(PhysPt address, uint16_t value) override { write(address, value, 0xFFFF); }
    void writed(PhysPt address, uint32_t value) override { write(address, value, 0xFFFFFFFF); }

    // Moves the range to where the card's configuration has put it.
    void follow();

private:
    static void write(PhysPt address, uint32_t value, uint32_t mask) {
        jglide_card_write(card, PAGING_GetPhysicalAddress(address), value, mask);
    }

    MEM_Callout_t range = MEM_Callout_t_none;
    uint32_t base = 0;
} memory;

void Memory::follow() {
    if (base == jglide_card_base_address(card)) return;
    base = jglide_card_base_address(card);
    if (range == MEM_Callout_t_none) range = MEM_AllocateCallout(MEM_TYPE_PCI);
    MEM_CalloutObject *callout = MEM_GetCallout(range);
    callout->Uninstall();
    if (base != 0) {
        Bitu pages = MEMMASK_Combine(MEMMASK_FULL, MEMMASK_Range(CARD_BYTES / PAGE_BYTES));
        callout->Install(base / PAGE_BYTES, pages, [](MEM_CalloutObject &, Bitu) -> PageHandler * { return &memory; });
    }
    MEM_PutCallout(callout);
}

class Configuration : public PCI_Device {
public:
    Configuration() : PCI_Device(jglide_card_read_config(card, 0, 2), jglide_card_read_config(card, 2, 2)) {}

    uint32_t config_read(uint8_t offset, Bitu bytes) override { return jglide_card_read_config(card, offset, bytes); }

    // Every driver writes here before it does anything else, so the monitor costs nothing until then.
    void config_write(uint8_t offset, Bitu bytes, uint32_t value) override {
        jglide_card_write_config(card, offset, value, bytes);
        memory.follow();
        monitor.start();
    }
};

uint32_t assignedAddress;

void reset(Section *) {
    monitor.stop();
    jglide_card_reset(card);
    jglide_card_map_at(card, assignedAddress);
    memory.follow();
}

void powerOn(Section *section) {
    RegisterPCIDevice(new Configuration, -1, -1);
    reset(section);
}

void shutDown(Section *) {
    jglide_card_close(card);
}

}  // namespace

void JGLIDE_Init() {
    card = jglide_card_open(nullptr);
    if (!card) return;
    jglide_card_set_beam(card, [](void *) { return monitor.scanLine(); }, nullptr);
    assignedAddress = MEM_HardwareAllocate("jglide", CARD_BYTES);
    AddVMEventFunction(VM_EVENT_POWERON, AddVMEventFunctionFuncPair(powerOn));
    AddVMEventFunction(VM_EVENT_RESET, AddVMEventFunctionFuncPair(reset));
    AddExitFunction(AddExitFunctionFuncPair(shutDown), true);
}
