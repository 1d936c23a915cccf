using StardewValley.Locations;
using StardewValley.Menus;
using StardewValley.TerrainFeatures;

namespace StardewBench.Adapter;

/// <summary>The game's fruit trees, tea and berry bushes, clumps, beach bridge, charged tools and professions.</summary>
internal sealed class RealGrounds : IGrounds
{
    private const int ProfessionsPerSkill = 6;
    private const string TeaSapling = "(O)251";

    private static readonly Point Bridge = new(58, 13);

    private static Farmer Who => Game1.player;

    /// <summary>The things here that the game keeps outside its objects, terrain features and clumps.</summary>
    public static IEnumerable<Point> Extras(GameLocation location)
    {
        IEnumerable<Point> bushes = location.largeTerrainFeatures.OfType<Bush>().Where(HasBerries).Select(bush => SideOf(location, bush));
        return IsBrokenBridge(location, Bridge) ? bushes.Append(Bridge) : bushes;
    }

    public static Thing? ExtraAt(GameLocation location, Point at)
    {
        if (IsBrokenBridge(location, at)) return new(ThingKind.Other, Grounds.BrokenBridge);
        Bush? bush = location.largeTerrainFeatures.OfType<Bush>().FirstOrDefault(bush => (int)bush.Tile.Y == at.Y && HasBerries(bush) && SideOf(location, bush) == at);
        return bush is null ? null : new(ThingKind.Pickup, NameOf(bush.GetShakeOffItem()));
    }

    public static bool IsBrokenBridge(GameLocation location, Point at) => at == Bridge && location is Beach { bridgeFixed.Value: false };

    /// <summary>The game would ask first. Its answer does not check the wood again.</summary>
    public static void MendBridge()
    {
        if (Who.Items.ContainsId("(O)388", Grounds.BridgeWood)) Who.currentLocation.answerDialogueAction("BeachBridge_Yes", null);
    }

    public static Thing ThingOf(FruitTree tree)
    {
        string name = tree.fruit.FirstOrDefault()?.Name ?? NameOf(tree.GetData()?.Fruit?.FirstOrDefault()?.ItemId);
        return new(ThingKind.Other, "Fruit Tree", Fruit: new(name, tree.fruit.Count, Math.Max(0, tree.daysUntilMature.Value))) { Placed = true };
    }

    public static Thing ThingOf(Bush tea)
    {
        int daysLeft = Math.Max(0, Bush.daysToMatureGreenTeaBush - tea.getAge());
        return new(ThingKind.Other, "Tea Bush", Fruit: new("Tea Leaves", tea.readyForHarvest() && tea.inBloom() ? 1 : 0, daysLeft)) { Placed = true };
    }

    public static string? FertilizerOf(TerrainFeature? feature) => feature switch
    {
        HoeDirt dirt when dirt.HasFertilizer() => NameOf(dirt.fertilizer.Value),
        Tree { fertilized.Value: true, growthStage.Value: < Tree.treeStage } => "Tree Fertilizer",
        _ => null,
    };

    public static string NameOfProfession(int number) => Grounds.Professions.ElementAtOrDefault(number) ?? LevelUpMenu.getProfessionTitleFromNumber(number);

    public Dictionary<string, Profession> ReadProfessions()
    {
        var professions = new Dictionary<string, Profession>();
        // A new level is a point: the skill, then the level. Which pair level 10 offers is not known until level 5 has been chosen.
        foreach (var earned in Who.newLevels.Where(earned => earned.Y is 5 or 10).OrderBy(earned => earned.Y).DistinctBy(earned => earned.X))
        {
            int first = earned.X * ProfessionsPerSkill;
            if (earned.Y == 10) first += Who.professions.Contains(first) ? 2 : 4;
            foreach (string name in Grounds.Professions.Skip(first).Take(2)) professions[name] = new(Chosen: false);
        }
        foreach (string name in Who.professions.Select(number => Grounds.Professions.ElementAtOrDefault(number)).OfType<string>()) professions[name] = new(Chosen: true);
        return professions;
    }

    /// <summary>The tool reads this as the swing lands.</summary>
    public void Charge(int power) => Who.toolPower.Value = power;

    public void Apply(OrchardEdit edit)
    {
        GameLocation location = Places.Named(edit.Location);
        Point at = new(edit.X, edit.Y);
        TerrainFeature plant = edit.Sapling == TeaSapling ? TeaBushOf(edit, location, at) : FruitTreeOf(edit);
        RealEditor.Wipe(location, at);
        location.terrainFeatures.Add(at.ToVector(), plant);
    }

    public void Apply(LandmarkEdit edit)
    {
        GameLocation location = Places.Named(edit.Location);
        Vector2 at = new Point(edit.X, edit.Y).ToVector();
        int clump = edit.Name switch { "Large Stump" => ResourceClump.stumpIndex, "Large Log" => ResourceClump.hollowLogIndex, _ => ResourceClump.boulderIndex };
        if (edit.Name == Grounds.ArtifactSpot) location.objects.Add(at, ItemRegistry.Create<GameObject>("(O)590"));
        else location.resourceClumps.Add(new ResourceClump(clump, 2, 2, at));
    }

    public void Apply(ProfessionEdit edit)
    {
        int number = Grounds.Professions.ToList().IndexOf(edit.Profession);
        if (!Who.professions.Add(number)) return;
        int health = number switch { Farmer.fighter => 15, Farmer.defender => 25, _ => 0 };
        (Who.maxHealth, Who.health) = (Who.maxHealth + health, Who.health + health);
    }

    private static FruitTree FruitTreeOf(OrchardEdit edit)
    {
        string id = edit.Sapling.StartsWith("(O)", StringComparison.Ordinal) ? edit.Sapling[3..] : "";
        if (!Game1.fruitTreeData.TryGetValue(id, out var data)) throw new BridgeException(ErrorCode.BadEdit, $"{edit.Sapling} is not the sapling of a fruit tree.");
        var tree = new FruitTree(id, FruitTree.DaysUntilMatureToGrowthStage(edit.DaysLeft));
        tree.daysUntilMature.Value = edit.DaysLeft;
        for (int fruit = 0; fruit < edit.Count && edit.DaysLeft == 0; fruit++) tree.fruit.Add(ItemRegistry.Create(data.Fruit[0].ItemId));
        return tree;
    }

    private static Bush TeaBushOf(OrchardEdit edit, GameLocation location, Point at)
    {
        var bush = new Bush(at.ToVector(), Bush.greenTeaBush, location);
        bush.datePlanted.Value = (int)Game1.stats.DaysPlayed + edit.DaysLeft - Bush.daysToMatureGreenTeaBush;
        bush.tileSheetOffset.Value = edit.DaysLeft == 0 && edit.Count > 0 ? 1 : 0;
        bush.setUpSourceRect();
        return bush;
    }

    private static string NameOf(string? item) => ItemRegistry.GetDataOrErrorItem(item).InternalName;

    private static bool HasBerries(Bush bush) => bush is { size.Value: Bush.mediumBush, townBush.Value: false, tileSheetOffset.Value: 1 } && bush.inBloom();

    /// <summary>A bush is two tiles wide. Its berries show on the left one, unless nobody could stand beside that.</summary>
    private static Point SideOf(GameLocation location, Bush bush)
    {
        Point left = bush.Tile.ToCore();
        bool open = new[] { Direction.Up, Direction.Left, Direction.Down }.Select(side => left.Step(side).ToVector())
            .Any(tile => location.isTilePassable(tile) && location.getLargeTerrainFeatureAt((int)tile.X, (int)tile.Y) is null);
        return open ? left : left.Step(Direction.Right);
    }
}
