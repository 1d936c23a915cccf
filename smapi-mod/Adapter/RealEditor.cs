using System.Runtime.CompilerServices;
using Netcode;
using StardewValley.Objects;
using StardewValley.TerrainFeatures;
using GameCrop = StardewValley.Crop;

namespace StardewBench.Adapter;

/// <summary>The referee's direct changes to the game. Nothing else in the mod sets the world's state.</summary>
internal sealed class RealEditor : IEditor
{
    /// <summary>Many times the length of a warp's fade.</summary>
    private const int WarpTicks = 600;

    private readonly Letters letters;
    private readonly bool byOwner;

    /// <summary>Each harvests from a distance, where the real farmer would be made to stoop, and goes with that farmer's farm.</summary>
    private readonly ConditionalWeakTable<Farmer, RealShadow> reapers = new();

    public RealEditor(Letters letters, bool byOwner) => (this.letters, this.byOwner) = (letters, byOwner);

    private static Farmer Who => Game1.player;

    public void Apply(DateEdit edit)
    {
        StardewValley.Season was = Game1.season;
        Game1.year = edit.Year;
        Game1.season = Enum.Parse<StardewValley.Season>(edit.Season.ToString());
        Game1.dayOfMonth = edit.Day;
        Game1.stats.DaysPlayed = (uint)edit.DaysPlayed;
        Game1.netWorldState.Value.UpdateFromGame1();
        if (Game1.season != was) ShowSeason();
        // While the icon says festival, the clock loads the date's festival, and throws if it has none.
        Game1.updateWeatherIcon();
        Game1.whereIsTodaysFest = null;
        // The Night Market of the old date would still take the beach's place.
        Game1.netWorldState.Value.ActivePassiveFestivals.Clear();
        Villagers.Reschedule();
    }

    public void Apply(TimeEdit edit)
    {
        (Game1.timeOfDay, Game1.gameTimeInterval) = (edit.Time, 0);
        Villagers.Reschedule();
    }

    public void Apply(WeatherEdit edit)
    {
        Mornings.SetWeather(edit.Weather);
        Villagers.Reschedule();
        foreach (GameLocation location in Places.All().Where(IsRainedOn))
        {
            foreach (HoeDirt dirt in location.terrainFeatures.Values.OfType<HoeDirt>()) dirt.state.Value = HoeDirt.watered;
        }
    }

    public void Apply(ForecastEdit edit) =>
        Mornings.Forecast = byOwner ? throw new BridgeException(ErrorCode.Unsupported, "A game that its owner started keeps its own forecast.") : new(edit.Days);

    public void Apply(PlaceEdit edit)
    {
        if (Who.currentLocation.MapName() != edit.Location)
        {
            // The game knows the inside of a coop, barn or shed by another name than the protocol does.
            GameLocation there = Places.Named(edit.Location);
            Game1.warpFarmer(Game1.getLocationRequest(there.NameOrUniqueName, there.isStructure.Value), edit.X, edit.Y, Game1.down);
            // A person's game runs the fade in its own time.
            if (byOwner) return;
            FinishWarp(edit);
        }
        Who.Halt();
        Who.Position += new Point(edit.X, edit.Y).CentrePixel().ToVector() - Who.StandingPixel.ToVector2();
        Who.faceDirection(Game1.down);
    }

    /// <summary>Setting Money would count the rise as earnings, which unlock mail and events.</summary>
    public void Apply(MoneyEdit edit) => Who._money = edit.Money;

    public void Apply(StaminaEdit edit)
    {
        Farmer who = Company.Called(edit.Player);
        (who.Stamina, who.exhausted.Value) = ((float)edit.Stamina, edit.Stamina <= 0);
    }

    public void Apply(HealthEdit edit) => Company.Called(edit.Player).health = edit.Health;

    public void Apply(LowestFloorEdit edit) => Who.deepestMineLevel = Game1.netWorldState.Value.LowestMineLevel = edit.Floor;

    public void Apply(StockEdit edit, Queue<Point> room) => Caves.Stock((StardewValley.Locations.MineShaft)Who.currentLocation, edit, room);

    public void Apply(ShortcutEdit edit)
    {
        GameLocation location = Places.Named(edit.Location);
        Point at = new(edit.X, edit.Y);
        if (edit.Work == Work.Clear) location.objects.Remove(at.ToVector());
        else if (edit.Work == Work.Hoe) location.makeHoeDirt(at.ToVector());
        else if (location.terrainFeatures[at.ToVector()] is not HoeDirt dirt) return;
        else if (edit.Work == Work.Water) dirt.state.Value = HoeDirt.watered;
        else if (Who.couldInventoryAcceptThisItem(dirt.crop.indexOfHarvest.Value, 1)) Harvest(edit.Location, at, dirt);
    }

    public void Apply(WaterEdit edit)
    {
        if (Bags.BestCan(Who) is { } can) can.WaterLeft = edit.Water;
    }

    public void Apply(LevelEdit edit)
    {
        (NetInt level, int skill) = edit.Skill switch
        {
            Skill.Farming => (Who.farmingLevel, Farmer.farmingSkill),
            Skill.Mining => (Who.miningLevel, Farmer.miningSkill),
            Skill.Foraging => (Who.foragingLevel, Farmer.foragingSkill),
            Skill.Fishing => (Who.fishingLevel, Farmer.fishingSkill),
            _ => (Who.combatLevel, Farmer.combatSkill),
        };
        level.Value = edit.Level;
        Who.experiencePoints[skill] = edit.Level == 0 ? 0 : Farmer.getBaseExperienceForLevel(edit.Level);
        // The night would still grant these, with their professions and health.
        Who.newLevels.RemoveWhere(earned => earned.X == skill && earned.Y > edit.Level);
        Recipes.TeachUpTo(Who, skill, edit.Level);
        if (edit.Skill == Skill.Combat) StardewValley.Menus.LevelUpMenu.RevalidateHealth(Who);
    }

    public void Apply(GiveEdit edit) => Stacks.Fill(Company.Called(edit.Player).Items, Company.Called(edit.Player).MaxItems, edit.Item, edit.Count, edit.Quality ?? 0);

    public void Apply(TakeEdit edit) => Bags.Take(Who, edit.Item);

    public void Apply(ClearEdit edit)
    {
        GameLocation location = Places.Named(edit.Location);
        foreach (Point at in TileReader.ReadAll(location).Keys.Where(edit.Covers)) Wipe(location, at);
    }

    public void Apply(SoilEdit edit)
    {
        GameLocation location = Places.Named(edit.Location);
        Point at = new(edit.X, edit.Y);
        if (edit.Fertilizer is { } id && Stacks.Sample(id).Category != GameObject.fertilizerCategory) throw new BridgeException(ErrorCode.BadEdit, $"{id} is not a fertilizer for soil.");
        GameCrop? crop = edit.Crop is null ? null : Grow(edit.Crop, location, at);
        var dirt = new HoeDirt(edit.Watered || IsRainedOn(location) ? HoeDirt.watered : HoeDirt.dry, location);
        Wipe(location, at);
        location.terrainFeatures.Add(at.ToVector(), dirt);
        dirt.crop = crop;
        dirt.fertilizer.Value = edit.Fertilizer;
        crop?.updateDrawMath(at.ToVector());
    }

    public void Apply(ThingEdit edit)
    {
        GameLocation location = Places.Named(edit.Location);
        Point at = new(edit.X, edit.Y);
        Wipe(location, at);
        string? debris = edit.Kind switch { Placeable.Weeds => "(O)674", Placeable.Stone => "(O)343", Placeable.Twig => "(O)294", _ => null };
        if (debris is not null) location.objects.Add(at.ToVector(), ItemRegistry.Create<GameObject>(debris));
        else location.terrainFeatures.Add(at.ToVector(), edit.Kind == Placeable.Grass ? new Grass(Grass.springGrass, 4) : Oak(edit.Kind == Placeable.Stump));
    }

    public void Apply(SaplingEdit edit)
    {
        GameLocation location = Places.Named(edit.Location);
        Point at = new(edit.X, edit.Y);
        Wipe(location, at);
        location.terrainFeatures.Add(at.ToVector(), new Tree(Tree.bushyTree, edit.Stage));
    }

    public void Apply(ObjectEdit edit)
    {
        GameLocation location = Places.Named(edit.Location);
        Point at = new(edit.X, edit.Y);
        if (Stacks.Sample(edit.Item) is not GameObject item) throw new BridgeException(ErrorCode.BadEdit, $"{edit.Item} cannot lie on a tile.");
        // Packed first, so that an edit which does not fit leaves the tile as it was.
        var holds = new List<StardewValley.Item?>();
        int slots = item.bigCraftable.Value && item.Name.EndsWith("Chest", StringComparison.Ordinal) ? new Chest(true, item.ItemId).GetActualCapacity() : 0;
        foreach (Lot lot in edit.Holds) Stacks.Fill(holds, slots, lot.Item, lot.Count);

        Wipe(location, at);
        if (item.IsTapper()) location.terrainFeatures.Add(at.ToVector(), Oak(stump: false));
        if (!Bags.IsPlaceable(item))
        {
            item.IsSpawnedObject = item.CanBeGrabbed = true;
            location.objects.Add(at.ToVector(), item);
        }
        else if (!item.placementAction(location, at.X * Game1.tileSize, at.Y * Game1.tileSize, Who))
        {
            throw new BridgeException(ErrorCode.BadEdit, $"The game does not allow a {item.Name} on {edit.Location} {at}.");
        }
        if (location.getObjectAtTile(at.X, at.Y) is Chest chest) chest.GetItemsForPlayer().AddRange(holds.OfType<StardewValley.Item>().ToList());
    }

    public void Apply(MachineEdit edit) => RealMachines.Fill(edit);

    public void Apply(MailEdit edit) => letters.Post(edit);

    public void Apply(RecipeEdit edit) => Recipes.Teach(Who, edit.Recipe);

    public void Apply(BackpackEdit edit) => RealServices.Widen(edit.Slots);

    public void Apply(OrderEdit edit) => RealOrders.Place(edit.Name, edit.Days);

    public void Apply(FriendshipEdit edit) => Villagers.Befriend(edit.Villager, edit.Points);

    public void Apply(VillagerEdit edit) => Villagers.Hold(edit.Villager, Places.Named(edit.Location), new(edit.X, edit.Y));

    public void Apply(DialogueEdit edit)
    {
        Response[] responses = edit.Choices.Select((choice, index) => new Response($"{index}", choice)).ToArray();
        if (responses.Length == 0) Game1.drawObjectDialogue(edit.Text);
        else Who.currentLocation.createQuestionDialogue(edit.Text, responses, (_, _) => { });
    }

    /// <summary>What is of another quality than the bag has room for lands at the farmer's feet.</summary>
    private void Harvest(string location, Point at, HoeDirt dirt)
    {
        RealShadow reaper = reapers.GetValue(Who, _ => new("Reaper"));
        reaper.Who.farmingLevel.Value = Who.farmingLevel.Value;
        reaper.Stand(location, at.CentrePixel(), Direction.Down);
        reaper.Reap(dirt, at);
        for (int slot = 0; slot < reaper.Who.Items.Count; slot++)
        {
            if (reaper.Who.Items[slot] is null or Tool) continue;
            if (Who.addItemToInventory(Stacks.Split(reaper.Who.Items, slot, int.MaxValue)) is { } rest) Game1.createItemDebris(rest, Who.getStandingPosition(), -1, Who.currentLocation);
        }
    }

    /// <summary>As on loading a save, which spares crops and forage. Winter takes the weeds even so, and they are put back.</summary>
    private static void ShowSeason()
    {
        var weeds = (from location in Game1.locations from pair in location.objects.Pairs where pair.Value.IsWeeds() select (location, pair)).ToList();
        Game1.setGraphicsForSeason(onLoad: true);
        foreach ((GameLocation location, (Vector2 at, GameObject weed)) in weeds) location.objects.TryAdd(at, weed);
    }

    private static bool IsRainedOn(GameLocation location) => location.IsOutdoors && location.IsRainingHere();

    /// <summary>Only the game's own warp sets a map up properly. Its fade runs here, and the clock is put back.</summary>
    private static void FinishWarp(PlaceEdit edit)
    {
        var clock = (Game1.timeOfDay, Game1.gameTimeInterval);
        Controls.Held = null;
        for (int tick = 0; tick < WarpTicks && (Game1.isWarping || Game1.fadeToBlack); tick++) Loop.Tick();
        (Game1.timeOfDay, Game1.gameTimeInterval) = clock;
        if (Who.currentLocation.MapName() != edit.Location) throw new BridgeException(ErrorCode.BadEdit, $"The game did not let the farmer into {edit.Location}.");
    }

    public static void Wipe(GameLocation location, Point at)
    {
        location.objects.Remove(at.ToVector());
        location.terrainFeatures.Remove(at.ToVector());
        location.resourceClumps.RemoveWhere(clump => clump.occupiesTile(at.X, at.Y));
    }

    private static Tree Oak(bool stump)
    {
        var tree = new Tree(Tree.bushyTree, Tree.treeStage);
        if (stump) (tree.stump.Value, tree.health.Value) = (true, 5);
        return tree;
    }

    private static GameCrop Grow(Planting planting, GameLocation location, Point at)
    {
        string id = planting.Seed.StartsWith("(O)", StringComparison.Ordinal) ? planting.Seed[3..] : "";
        if (!Game1.cropData.ContainsKey(id)) throw new BridgeException(ErrorCode.BadEdit, $"{planting.Seed} is not the seed of a known crop.");
        var crop = new GameCrop(id, at.X, at.Y, location);
        int ripePhase = crop.phaseDays.Count - 1;
        int grown = Math.Max(0, crop.phaseDays.Take(ripePhase).Sum() - planting.DaysLeft);
        while (crop.currentPhase.Value < ripePhase && grown >= crop.phaseDays[crop.currentPhase.Value])
        {
            grown -= crop.phaseDays[crop.currentPhase.Value];
            crop.currentPhase.Value++;
        }
        crop.dayOfCurrentPhase.Value = grown;
        if (planting.Dead) crop.Kill();
        return crop;
    }
}
