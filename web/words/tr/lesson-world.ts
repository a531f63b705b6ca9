import type { world as english } from '../en/lesson-world.js';

export const world: Record<keyof typeof english, string> = {
  'lab.nodes.title': 'Node’lar: her parça bir başkasının üstünde',
  'lab.nodes.text':
    'Bu lambanın her parçası orijinde dik durarak saklanır. Node’u onu üst node’una göre taşır ve döndürür. Yani parçanın dünyadaki yeri, en tepeye kadar `parent × local` çarpımıdır.',
  'lab.nodes.try': 'Her yanlışı yapın ve hangi parçaların yerinde kaldığına bakın.',
  'lab.nodes.right': 'Doğru',
  'lab.nodes.right.note': 'Art arda dört node: taban, alt kol, üst kol, başlık.',
  'lab.nodes.skipped': 'Node yok',
  'lab.nodes.skipped.note': 'Accessor’larda duran budur: aynı yerde dört parça.',
  'lab.nodes.parents': 'Üst node yok',
  'lab.nodes.parents.note':
    'Her parça orijinden yalnızca kendi adımını atar. Taban kıpırdamadığı için alt kol doğrudur.',
  'lab.nodes.order': '`local × parent`',
  'lab.nodes.order.note':
    'Matrislerden biri döndürüyorsa sıra önemlidir: adım atıp dönmek, dönüp adım atmakla aynı şey değildir.',
  'lab.nodes.quaternion': 'Önce `w`',
  'lab.nodes.quaternion.note':
    'glTF bir dönüşü `x, y, z, w` olarak saklar; birçok kütüphane ise önce `w` alır. Dört sayı yine bir dönüş verir, ama başka bir dönüş.',
  'lab.bind.title': 'Joint’ler: gidiş ve dönüş',
  'lab.bind.text':
    'Joint, vertex’lerin izlediği bir node’dur. Inverse bind matrisi vertex’i önce mesh’ten joint’e, dünya matrisi de oradan joint’in şimdiki yerine taşır: `world × inverseBind`.',
  'lab.bind.try': 'Bir yanlış seçin, sonra balığı yüzdürün.',
  'lab.bind.slider': 'Zaman',
  'lab.bind.right': 'Doğru',
  'lab.bind.right.note': 'Her vertex yakınındaki joint’leri karıştırır; böylece gövde yumuşakça bükülür.',
  'lab.bind.skipped': 'Skin yok',
  'lab.bind.skipped.note': 'Joint’ler hareket eder, balık etmez. Dururken bunu hiç fark etmezdiniz.',
  'lab.bind.ignored': 'Inverse bind yok',
  'lab.bind.ignored.note': 'Her vertex zaten joint’inin yanındadır ve bir kez daha oraya taşınır. Balık çekilip uzar.',
  'lab.bind.reversed': '`inverseBind × world`',
  'lab.bind.reversed.note':
    'Dururken ikisi her iki sırada da birbirini götürür; bu yüzden bu yanlış, joint’ler dönene kadar gizlenir.',
  'lab.bind.one': 'Tek joint',
  'lab.bind.one.note': 'Karıştırma olmayınca gövdenin her halkası sert kalır ve deri aralarında kırışır.',
  'lab.targets.title': 'Morph’lar: karıştırmayın, ekleyin',
  'lab.targets.text':
    'Morph hedefi her vertex’in nereye vardığını değil, ne kadar kaydığını tutar: `base + weight × target`. Bu hedefin satırlarının çoğu sıfırdır.',
  'lab.targets.try': 'Bir yanlış seçin, sonra karnı doldurun.',
  'lab.targets.slider': 'Ağırlık',
  'lab.targets.right': 'Doğru',
  'lab.targets.right.note': 'Yalnızca karın hareket eder.',
  'lab.targets.absolute': 'Hedefler konum gibi',
  'lab.targets.absolute.note': 'Konum sayılınca bütün o sıfırlar orijindir ve balık oraya büzülür.',
  'lab.card.title': 'Test kartı',
  'lab.card.text':
    'Bu dosya, yaygın yanlışların birçoğu en az bir onay işaretini çarpıya çevirecek ya da yok edecek biçimde kuruldu. Animasyonu, normalleri ve sıkıştırmayı sınamaz. İçinde loader’ınızı tanıyan hiçbir şey yok: baytlar gerçekten öyle okunuyor.',
  'lab.card.try': 'Çarpıyı bulun. Sonra kartı indirip kendi loader’ınızla çizin.',
  'lab.card.right': 'Doğru',
  'lab.card.right.note': 'Doğru bir loader her hücrede onay işareti gösterir.',
  'lab.card.stride': 'Stride yok sayılmış',
  'lab.card.stride.note': 'Çarpı, satırların arasındaki baytlardaydı.',
  'lab.card.order': '`S × R × T`',
  'lab.card.order.note': 'Çarpı dolu karenin içinde saklanıyordu; şimdi orada onay işareti var.',
  'lab.card.skin': 'Skin yok',
  'lab.card.skin.note':
    'Tek bir yanlış, ona bağlı bütün hücreleri bozabilir. Okuma sırasındaki ilk çarpıyı düzeltip yeniden bakın.',
  'lab.targets.skipped': 'Morph yok',
  'lab.targets.skipped.note': 'Bu, accessor’da durduğu hâliyle temel şekildir.',
};
