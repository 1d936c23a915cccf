using StardewValley.Menus;
using StardewValley.Tools;

namespace StardewBench.Adapter;

/// <summary>The farmer's rod, through the game's own cast and reeling game.</summary>
internal sealed class RealRod : IRod
{
    /// <summary>The game draws and tests the fish this far below its position.</summary>
    private const int FishOffset = 30;

    /// <summary>The meter of a cast turns back at 1, a tick or two after this.</summary>
    private const float FullPower = 0.97f;

    private static readonly int[] LongerAtLevels = { 1, 4, 8, 15 };

    /// <summary>The reeling game and a treasure are part of a cast, not menus that await the player.</summary>
    public static bool HasMenu => Game1.activeClickableMenu is BobberBar || Spoils is not null;

    public Angling State => Who.CurrentTool switch
    {
        not FishingRod => Angling.Idle,
        FishingRod rod when rod.fishCaught || Spoils is not null => Angling.Landed,
        FishingRod { isFishing: true, isNibbling: true, hit: false, isReeling: false, pullingOutOfWater: false, showingTreasure: false } when !HasMenu => Angling.Bite,
        FishingRod rod when rod.inUse() || rod.castedButBobberStillInAir || rod.pullingOutOfWater || rod.showingTreasure || HasMenu => Angling.Out,
        _ => Angling.Idle,
    };

    public Gauge? Gauge => Game1.activeClickableMenu is BobberBar { fadeIn: false, fadeOut: false } bar
        ? new(bar.bobberPosition + FishOffset, bar.bobberBarPos + bar.bobberBarHeight / 2.0, bar.bobberBarSpeed)
        : null;

    public double? Reach => Who.CurrentTool is FishingRod { isTimingCast: true, castingPower: < FullPower } rod
        ? rod.castingPower * ((Who.FacingDirection % 2 == 0 ? 3 : 4) + LongerAtLevels.Count(level => level <= Who.FishingLevel))
        : null;

    private static Farmer Who => Game1.player;

    /// <summary>A treasure, or a catch that the bag had no room for.</summary>
    private static ItemGrabMenu? Spoils => Game1.activeClickableMenu is ItemGrabMenu { context: FishingRod } menu ? menu : null;

    public bool TryAttach(int slot, int rod)
    {
        if (Who.Items[rod] is not FishingRod pole || Who.Items[slot] is not GameObject item || !pole.canThisBeAttached(item)) return false;
        if (item.Category == GameObject.tackleCategory && !pole.GetTackle().Contains(null!)) return false;
        // What comes back is the bait that was on the rod, or what did not fit.
        Who.Items[slot] = pole.attach(item);
        return true;
    }

    /// <summary>Unless the button is then held, the game lets go at once: the shortest cast.</summary>
    public void Cast(int slot, Point tile)
    {
        Bags.TakeInHand(Who, slot);
        Who.lastClick = tile.CentrePixel().ToVector();
        Who.BeginUsingTool();
    }

    public void Hook() => Who.CurrentTool.DoFunction(Who.currentLocation, Who.StandingPixel.X, Who.StandingPixel.Y, 1, Who);

    public void Press(bool down) => Controls.ToolHeld = down;

    public void Stow()
    {
        if (Spoils is { } menu)
        {
            foreach (StardewValley.Item item in menu.ItemsToGrabMenu.actualInventory.Where(item => item is not null).ToList()) Who.addItemToInventoryBool(item);
            menu.ItemsToGrabMenu.actualInventory.Clear();
            menu.exitThisMenu();
        }
        else if (Who.CurrentTool is FishingRod rod) rod.doneHoldingFish(Who);
    }

    public void PullIn()
    {
        if (State == Angling.Landed) Stow();
        if (HasMenu) Game1.exitActiveMenu();
        if (Who.CurrentTool is not FishingRod rod) return;
        rod.doneFishing(Who);
        // This also removes the word that flashes up on a hook, which would open the reeling game as it fades.
        rod.resetState();
        // Only the bobber's landing clears this.
        rod.castedButBobberStillInAir = false;
        // A night or a knock-out holds the farmer still for reasons of its own.
        if (!RealGame.IsNight && !Game1.killScreen && !Game1.eventUp && !Who.passedOut) Who.forceCanMove();
    }
}
