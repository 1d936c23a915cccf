using StardewValley.Objects;
using StardewValley.TerrainFeatures;
using StardewValley.Tools;
using GameItem = StardewValley.Item;

namespace StardewBench.Adapter;

/// <summary>
/// A companion's hidden farmer. It is in no list of the game's, so no night waits for it and no save holds it.
/// Much of the game acts on its own player whoever is passed in, so this one stands in for the length of each deed.
/// </summary>
internal sealed class RealShadow : IShadow
{
    private const int Slots = 36;
    private const int LongestFall = 1200;

    // The share of fish that get away, in place of the reeling game.
    private const double MissPerDifficulty = 0.006;
    private const double MissPerLevel = 0.03;

    private GameItem? hooked;

    public RealShadow(string name)
    {
        Who = new(new FarmerSprite("Characters\\Farmer\\farmer_base"), Vector2.Zero, 1, name, Farmer.initialTools(), isMale: true)
        {
            UniqueMultiplayerID = Utility.RandomLong(),
            MaxItems = Slots,
        };
        Stacks.Fill(Who.Items, Slots, "(W)0", 1);
        Stacks.Fill(Who.Items, Slots, "(T)BambooPole", 1);
        Map = Game1.player.currentLocation;
        Goods = new RealGoods(StandIn);
    }

    public Farmer Who { get; }

    public GameLocation Map { get; private set; }

    public IGoods Goods { get; }

    /// <summary>A person's game also stands still while its window is behind another.</summary>
    private static bool MonstersMove =>
        Game1.shouldTimePass() && (Game1.game1.IsActiveNoOverlay || !Game1.options.pauseWhenOutOfFocus || Game1.IsMultiplayer);

    public int Threat => !MonstersMove ? 0
        : Caves.MonstersOn(Map).Where(monster => !monster.IsInvisible && monster.OverlapsFarmerForDamage(Who))
            .Select(monster => monster.DamageToFarmer).DefaultIfEmpty().Max();

    public Vitals Read() => Bags.VitalsOf(Who);

    public void Stand(string location, Point pixel, Direction facing)
    {
        Who.currentLocation = Map = Places.Named(location);
        Who.Position += pixel.ToVector() - Who.StandingPixel.ToVector2();
        Who.FacingDirection = (int)facing;
    }

    /// <summary>Only the monsters. The game's whole update of a map would also run its warps and music, on the real farmer.</summary>
    public void KeepMapActive()
    {
        var monsters = Caves.MonstersOn(Map).ToList();
        if (monsters.Count == 0 || Map.farmers.Any() || !MonstersMove) return;
        StandIn(() => monsters.ForEach(monster => monster.update(Game1.currentGameTime, Map)));
    }

    public void Use(int slot, Point tile) => Work(() =>
    {
        Point pixel = tile.CentrePixel();
        Bags.TakeInHand(Who, slot);
        Who.lastClick = pixel.ToVector();
        if (Who.ActiveObject is { } held) Utility.tryToPlaceItem(Map, held, pixel.X, pixel.Y);
        if (Who.CurrentTool is not { } tool) return;
        tool.lastUser = Who;
        tool.swingTicker++;
        if (tool is MeleeWeapon weapon) Slash(weapon, tile);
        else tool.DoFunction(Map, pixel.X, pixel.Y, 1, Who);
        FinishFall(tile.ToVector());
    });

    /// <summary>A gift box answers with a dialogue. Whoever overlaps the tile would answer first: a horse, by being mounted.</summary>
    public void Gather(Point tile)
    {
        var area = new Rectangle(tile.X * Game1.tileSize, tile.Y * Game1.tileSize, Game1.tileSize, Game1.tileSize);
        bool taken = Map.characters.Concat<Character>(Map.animals.Values).Any(other => !other.IsMonster && other.GetBoundingBox().Intersects(area));
        if (!taken && Map.getObjectAtTile(tile.X, tile.Y) is not Chest) Work(() => RealFarmer.Check(tile));
    }

    /// <summary>Takes a ripe crop whatever tool it needs.</summary>
    public void Reap(HoeDirt dirt, Point tile) => Work(() =>
    {
        if (dirt.crop.harvest(tile.X, tile.Y, dirt)) dirt.destroyCrop(showAnimation: false);
    });

    public void Eat(int slot)
    {
        GameItem food = Stacks.Split(Who.Items, slot, 1);
        Who.Stamina = Math.Min(Who.MaxStamina, Who.Stamina + food.staminaRecoveredOnConsumption());
        Who.health = Math.Clamp(Who.health + food.healthRecoveredOnConsumption(), 1, Who.maxHealth);
    }

    public int Cast()
    {
        Who.Stamina -= 8 - 0.1f * Who.FishingLevel;
        Who.exhausted.Value |= Who.Stamina <= 0;
        double wait = 0.75 * Game1.random.Next(FishingRod.minFishingBiteTime, Math.Max(FishingRod.minFishingBiteTime, FishingRod.maxFishingBiteTime - 250 * Who.FishingLevel));
        return (int)(wait * 60 / 1000);
    }

    public bool Hook(int slot, Point tile)
    {
        StandIn(() =>
        {
            Bags.TakeInHand(Who, slot);
            hooked = Map.getFish(0, null, 1, Who, 0, tile.ToVector());
        });
        return hooked?.Category == GameObject.FishCategory;
    }

    public void Land()
    {
        if (hooked is not { } item) return;
        hooked = null;
        string[]? data = item.Category == GameObject.FishCategory ? DataLoader.Fish(Game1.content).GetValueOrDefault(item.ItemId)?.Split('/') : null;
        int difficulty = int.TryParse(data?.ElementAtOrDefault(1), out int number) ? number : 0;
        if (Game1.random.NextDouble() < MissPerDifficulty * difficulty - MissPerLevel * Who.FishingLevel) return;
        StandIn(() =>
        {
            // To a farmer with no fish on record the game sends only the easiest, and a legend comes until it is on record.
            if (item.Category == GameObject.FishCategory) Who.fishCaught.TryAdd(item.QualifiedItemId, new[] { 1, 0 });
            Who.addItemToInventoryBool(item);
            Who.gainExperience(Farmer.fishingSkill, 3 + difficulty / 3);
        });
    }

    /// <summary>The fields are written directly: the game's setters would unload a farmer and announce a change of map.</summary>
    private void StandIn(Action deed)
    {
        (Farmer player, GameLocation shown) = (Game1.player, Game1.game1.instanceGameLocation);
        // Luck, the bin and the state of the world belong to the team, and to the first farmer's mail.
        Who.teamRoot = player.teamRoot;
        if (Who.mailReceived.Count < player.mailReceived.Count) Who.mailReceived.UnionWith(player.mailReceived);
        // The game seeds what a crop or a stone gives from its player's count of days.
        Who.stats.DaysPlayed = player.stats.DaysPlayed;
        // A monster learns its map in the update that only a real farmer's floor gets, and throws without it.
        foreach (NPC monster in Caves.MonstersOn(Map)) monster.currentLocation = Map;
        try
        {
            Names.Player.Set(null, Who);
            Game1.game1.instanceGameLocation = Map;
            deed();
        }
        finally
        {
            Names.Player.Set(null, player);
            Game1.game1.instanceGameLocation = shown;
        }
    }

    /// <summary>Takes a deed's drops at once, or the real farmer's pull would have them. What does not fit stays lying.</summary>
    private void Work(Action deed) => StandIn(() =>
    {
        var old = Map.debris.ToHashSet();
        deed();
        Who.exhausted.Value |= Who.Stamina <= 0;
        foreach (Debris debris in Map.debris.Where(debris => !old.Contains(debris) && RealFarmer.Fits(debris)).ToList())
        {
            while (debris.Chunks.Count > 0 && debris.collect(Who, debris.Chunks[0])) debris.Chunks.RemoveAt(0);
            if (debris.Chunks.Count == 0) Map.debris.Remove(debris);
        }
    });

    /// <summary>The game's own swing is driven by a farmer's animation. This one hurts in the row of three ahead and its own, and cuts the whole arc.</summary>
    private void Slash(MeleeWeapon weapon, Point tile)
    {
        static Rectangle Around(Point at) => new((at.X - 1) * Game1.tileSize, (at.Y - 1) * Game1.tileSize, 3 * Game1.tileSize, 3 * Game1.tileSize);
        Map.damageMonster(
            Rectangle.Intersect(Around(Who.TilePoint.ToCore()), Around(tile)), weapon.minDamage.Value, weapon.maxDamage.Value, isBomb: false,
            weapon.knockback.Value, weapon.addedPrecision.Value, weapon.critChance.Value, weapon.critMultiplier.Value, triggerMonsterInvincibleTimer: true, Who);
        foreach (Vector2 at in Arc.Tiles(Who.TilePoint.ToCore(), tile).Select(swept => swept.ToVector()))
        {
            if (Map.terrainFeatures.TryGetValue(at, out TerrainFeature? feature) && feature.performToolAction(weapon, 0, at)) Map.terrainFeatures.Remove(at);
            if (Map.objects.TryGetValue(at, out GameObject? item) && item.performToolAction(weapon)) Map.objects.Remove(at);
        }
    }

    /// <summary>A tree drops its wood only as it lands, and falls only where a real farmer is.</summary>
    private void FinishFall(Vector2 at)
    {
        if (!Map.terrainFeatures.TryGetValue(at, out TerrainFeature? feature) || feature is not Tree tree) return;
        for (int tick = 0; tick < LongestFall && tree.falling.Value; tick++)
        {
            if (tree.tickUpdate(Game1.currentGameTime)) Map.terrainFeatures.Remove(at);
        }
    }
}
