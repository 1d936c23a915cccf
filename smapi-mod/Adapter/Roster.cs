using System.Runtime.CompilerServices;

namespace StardewBench.Adapter;

/// <summary>Gives buildings or animals names that last, so that <c>Coop2</c> is still <c>Coop2</c> once <c>Coop</c> is gone.</summary>
internal sealed class Roster<T> where T : class
{
    private readonly ConditionalWeakTable<T, string> given = new();

    /// <summary>A newcomer gets its own name, with the first number from 2 that makes it differ from the others'.</summary>
    public Dictionary<string, T> Name(IReadOnlyList<T> members, Func<T, string> ownName)
    {
        var named = new Dictionary<string, T>();
        List<T> newcomers = members.Where(member => !given.TryGetValue(member, out string? name) || !named.TryAdd(name, member)).ToList();
        foreach (T member in newcomers)
        {
            string free = ownName(member);
            for (int number = 2; !named.TryAdd(free, member); number++) free = $"{ownName(member)}{number}";
            given.AddOrUpdate(member, free);
        }
        return named;
    }
}
