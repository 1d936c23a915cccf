using StardewValley.Events;
using StardewValley.Locations;
using StardewValley.Menus;
using StardewValley.Objects;
using StardewValley.TerrainFeatures;
using StardewValley.Tools;

namespace StardewBench.Adapter;

/// <summary>The game's own player.</summary>
internal sealed class RealFarmer : IPlayer
{
    /// <summary>Mr. Qi's plane is done once its last fade has run for more than four seconds.</summary>
    private const float PlaneFadeOver = 4001;

    public string Location => Who.currentLocation.MapName();

    public Point Tile => Who.TilePoint.ToCore();

    public Point Pixel => Who.StandingPixel.ToCore();

    public bool InBed => Who.currentLocation.doesTileHaveProperty(Tile.X, Tile.Y, "Bed", "Back") is not null;

    public bool Collapsing => Spent || Fallen || Who.passedOut;

    public bool ToolRaised => Who.UsingTool && Who.canReleaseTool && Who.CurrentTool is not (null or MeleeWeapon or FishingRod);

    public bool DropsComing => DropPixels.Any(IsPulled) || Enum.GetValues<Direction>().Any(side => IsFalling(Tile.Step(side)));

    public IEnumerable<Point> Drops => DropPixels.Select(pixel => (pixel / Game1.tileSize).ToCore());

    public string? Eating => Who.isEating ? Who.itemToEat?.Name : null;

    public string? Holding => Who.CurrentItem?.Name;

    public string? Watching => RealTelevision.ChannelOn(Who.currentLocation);

    public IGoods Goods { get; } = new RealGoods(deed => deed());

    public IRod Rod { get; } = new RealRod();

    public IMenu? Menu => RealMenus.Open();

    public Phase Phase
    {
        get
        {
            if (Spent || RealGame.IsNight) return Phase.Night;
            if (Fallen) return Phase.KnockedOut;
            if (RealRod.HasMenu) return Phase.Busy;
            // An egg hatches in a cutscene that asks for a name, and the suggested one is taken.
            if (Game1.eventUp) return Game1.activeClickableMenu is null or ItemListMenu or NamingMenu or DialogueBox { isQuestion: false } ? Phase.Event : Phase.Menu;
            if (Game1.activeClickableMenu is not null || Game1.currentMinigame is not null) return Phase.Menu;
            bool fading = Game1.fadeToBlack || Game1.globalFade || Game1.isWarping;
            bool moving = Who.UsingTool || Who.isEating || Who.freezePause > 0 || Who.FarmerSprite.PauseForSingleAnimation;
            return fading || moving || Game1.freezeControls || !Who.CanMove ? Phase.Busy : Phase.Free;
        }
    }

    /// <summary>Looked up each time: every load makes a new one.</summary>
    private static Farmer Who => Game1.player;

    /// <summary>The two causes of a collapse. Each lasts until the new day, through every animation and fade on the way.</summary>
    private static bool Spent => Game1.timeOfDay >= 2600 || Who.Stamina <= -15;

    /// <summary>The rescue that follows is a cutscene.</summary>
    private static bool Fallen => Game1.killScreen || Who.health <= 0;

    private static IEnumerable<Vector2> DropPixels =>
        Who.currentLocation.debris.Where(Fits).SelectMany(debris => debris.Chunks).Select(chunk => new Vector2(chunk.position.X + 32, chunk.position.Y + 32));

    public Player Read()
    {
        Vitals own = Bags.VitalsOf(Who);
        return new(
            Who.Name, Location, Tile.X, Tile.Y, Who.FacingDirection, Free: Phase == Phase.Free, Who.Money, own.Stamina, own.MaxStamina, own.Exhausted,
            own.Health, own.MaxHealth, PassedOut: Collapsing, own.Bag, own.Can, own.Levels, Mail: Who.mailbox.Count, Phase == Phase.Menu ? Menu?.Read() : null)
        {
            LowestFloor = MineShaft.lowestLevelReached > 0 ? Math.Min(MineShaft.bottomOfMineLevel, MineShaft.lowestLevelReached) : null,
            Boots = Who.boots.Value is { } boots ? Bags.Describe(boots) : null,
        };
    }

    public IReadOnlyList<Core.Item?> ReadBag() => Bags.Read(Who);

    public Dictionary<string, Recipe> ReadRecipes() => Recipes.Read(Who);

    public Dictionary<string, Core.Buff> ReadBuffs() => RealBuffs.Read(Who);

    public void Hold(Direction? direction) => Controls.Held = direction;

    public void Face(Direction direction)
    {
        // The last step of a walk is still under way until the game sees its key let go.
        Who.Halt();
        Who.faceDirection((int)direction);
    }

    public void Use(int slot, Point tile)
    {
        if (Who.Items[slot] is Boots boots)
        {
            Who.Items[slot] = Who.Equip(boots, Who.boots);
            return;
        }
        Point pixel = tile.CentrePixel();
        Bags.TakeInHand(Who, slot);
        if (Who.ActiveObject is { } totem && Totems.IsTotem(totem.Name))
        {
            if (!totem.performUseAction(Who.currentLocation)) return;
            Who.reduceActiveItemByOne();
            if (totem.Name == Totems.Rain) Mornings.YieldToRainTotem();
            return;
        }
        if (Who.ActiveObject is { } held)
        {
            Utility.tryToPlaceItem(Who.currentLocation, held, pixel.X, pixel.Y);
            return;
        }
        // The game aims at the last click or at the faced tile, depending on the cursor. Both are this tile.
        Who.lastClick = pixel.ToVector();
        Who.toolPower.Value = 0;
        Who.toolHold.Value = 0;
        Who.BeginUsingTool();
    }

    public void ReleaseTool() => Who.EndUsingTool();

    public void Eat(int slot)
    {
        Who.Halt();
        Bags.TakeInHand(Who, slot);
        // Otherwise the game swaps in whatever was last picked up, and eats that.
        Who.mostRecentlyGrabbedItem = Who.Items[slot];
        Who.eatHeldObject();
    }

    /// <summary>The way out of the mines would ask first, and a door does not.</summary>
    public void Interact(Point tile)
    {
        if (Caves.IsWayUp(Who.currentLocation, tile)) Who.currentLocation.answerDialogueAction("ExitMine_Leave", null);
        else if (RealCounters.IsCounter(MapReader.ActionAt(Who.currentLocation, tile.X, tile.Y))) RealCounters.Open(tile);
        else if (RealGrounds.IsBrokenBridge(Who.currentLocation, tile)) RealGrounds.MendBridge();
        else Check(tile);
    }

    /// <summary>The action key would go by the cursor's tile, so the tile is checked by name instead.</summary>
    public static void Check(Point tile)
    {
        bool stowed = Names.ItemStowed.Get<bool>(Who);
        // With something in hand, the same check would give it away or load it into a machine.
        Names.ItemStowed.Set(Who, true);
        Controls.RightClicking = true;
        try
        {
            Who.currentLocation.checkAction(new(tile.X, tile.Y), Game1.viewport, Who);
        }
        finally
        {
            Controls.RightClicking = false;
            Names.ItemStowed.Set(Who, stowed);
        }
    }

    public void GoToSleep()
    {
        Who.Halt();
        // The game works this out on each tick, and none may have run since the farmer reached the bed.
        Who.isInBed.Value = InBed;
        Who.currentLocation.answerDialogueAction("Sleep_Yes", null);
    }

    public void SkipEvent()
    {
        // This one night's scene keeps time by the frames that are drawn, so at speed it would outlast any budget.
        if (Game1.farmEvent is QiPlaneEvent plane) Names.PlaneFade.Set(plane, PlaneFadeOver);
        if (Game1.CurrentEvent is not { skipped: false } scene || Game1.fadeToBlack || Game1.globalFade) return;
        if (!scene.skippable && !(scene.isFestival && Who.CanMove)) return;
        scene.skipped = true;
        if (scene.isFestival) scene.forceEndFestival(Who);
        else scene.skipEvent();
        Game1.freezeControls = false;
    }

    private static bool IsFalling(Point tile) =>
        Who.currentLocation.terrainFeatures.TryGetValue(tile.ToVector(), out TerrainFeature? feature) && feature is Tree { falling.Value: true };

    public static bool Fits(Debris debris) =>
        debris.debrisType.Value is Debris.DebrisType.OBJECT or Debris.DebrisType.RESOURCE or Debris.DebrisType.ARCHAEOLOGY
        && (debris.item is { } item ? Who.couldInventoryAcceptThisItem(item) : debris.itemId.Value is { } id && Who.couldInventoryAcceptThisItem(id, 1));

    private static bool IsPulled(Vector2 pixel) =>
        Math.Max(Math.Abs(pixel.X - Who.StandingPixel.X), Math.Abs(pixel.Y - Who.StandingPixel.Y)) <= Who.GetAppliedMagneticRadius();
}
