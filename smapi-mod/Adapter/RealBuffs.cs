using System.Runtime.CompilerServices;
using StardewValley.Buffs;
using GameBuff = StardewValley.Buff;

namespace StardewBench.Adapter;

/// <summary>Reads the buffs that food and drink give.</summary>
internal static class RealBuffs
{
    private static readonly Dictionary<string, string> Slots = new() { ["food"] = "food", ["drink"] = "drink", [GameBuff.tipsy] = "tipsy" };

    /// <summary>Each is described once, so that its end does not waver as its milliseconds and the clock run down apart.</summary>
    private static readonly ConditionalWeakTable<GameBuff, Core.Buff> Described = new();

    public static Dictionary<string, Core.Buff> Read(Farmer who) => who.buffs.AppliedBuffs
        .Where(applied => Slots.ContainsKey(applied.Key))
        .ToDictionary(applied => Slots[applied.Key], applied => Described.GetValue(applied.Value, Describe));

    private static Core.Buff Describe(GameBuff buff)
    {
        BuffEffects given = buff.effects;
        var effects = new Dictionary<string, double>
        {
            ["farming"] = given.FarmingLevel.Value,
            ["mining"] = given.MiningLevel.Value,
            ["foraging"] = given.ForagingLevel.Value,
            ["fishing"] = given.FishingLevel.Value,
            ["maxStamina"] = given.MaxStamina.Value,
            ["speed"] = given.Speed.Value,
            ["attack"] = given.Attack.Value,
            ["defense"] = given.Defense.Value,
        };
        int steps = (Game1.gameTimeInterval + buff.millisecondsDuration) / Game1.realMilliSecondsPerGameTenMinutes;
        return new(new(effects.Where(effect => effect.Value != 0)), Math.Min(2600, Utility.ModifyTime(Game1.timeOfDay, 10 * steps)));
    }
}
