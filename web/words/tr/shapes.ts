import type { shapes as english } from '../en/shapes.js';

const opposed = '{all} üçgeninden {some} tanesi normallerinin tersine bakıyor';
const doubled = '{all} üçgeninden {some} tanesi, ters sarımlı bir başkasının üstünde.';
const torn = 'Büyük olasılıkla vertex’leri yeniden sıralanmış, index’leri ise sıralanmamış.';

export const shapes: Record<keyof typeof english, string> = {
  ONLY_DEGENERATE:
    '{at} içinde çizilecek bir şey yok: {all} üçgeninden {some} tanesinin alanı sıfır. Köşeleri yineleniyor, çakışıyor ya da bir doğru üstünde. Bu yalnızca bir yer tutucu için doğrudur.',
  SHREDDED: `{at} parçalanmış: üçgenleri birbiriyle ilgisiz vertex’leri birleştiriyor. En uzun kenarları ortalamada boyunun {span:percent} kadarı. ${torn}`,
  'SHREDDED.normals': `{at} parçalanmış: üçgenleri birbiriyle ilgisiz vertex’leri birleştiriyor. En uzun kenarları ortalamada boyunun {span:percent} kadarı; köşelerin {behind:percent} kadarında normal yüzün arkasında kalıyor. ${torn}`,
  STRAY_TRIANGLES:
    '{at} içindeki {all} üçgenden {some} tanesi oraya ait değil: {ranges}. Mesh’i boydan boya kesiyorlar ve yüzeyine bağlı değiller. Büyük olasılıkla index’lere başka yerden veri karışmış.',
  WINDING_AGAINST_NORMALS: `{at} normallerine ters sarılmış. ${opposed}. Ya sarım çevrilmeden aynalanmış ya da normallerin işareti değişmiş; mesh kapalı olmadığı için hacmi hangisi olduğunu söyleyemiyor.`,
  'WINDING_AGAINST_NORMALS.winding': `{at} normallerine ters sarılmış ve ters yüz görünüyor. ${opposed} ve hacmi negatif; demek ki yanlış olan sarım. Aynalamayı vertex’lere işlemek buna yol açar. Bir oda ya da gökyüzü kutusunda ise yanlış olan normallerdir.`,
  'WINDING_AGAINST_NORMALS.normals': `{at} normalleri, sarımının tersine, içe bakıyor. ${opposed} ve hacmi pozitif; demek ki normallerin işareti değişmiş. Bir oda ya da gökyüzü kutusunda ise yanlış olan sarımdır.`,
  'WINDING_AGAINST_NORMALS.some': `{at} kısmen normallerine ters sarılmış. ${opposed} ve yanlış yandan görünüyor. Aynalanmış bir yarı ya da her ikinci üçgeni çevrilmeden bölünmüş bir şerit buna yol açar. Yapraklarda ve kartlarda bilerek yapılmış olabilir.`,
  NORMALS_IN_OTHER_AXES:
    '{at} normalleri, konumlarından farklı eksenlerde. Yüzlerinden yaklaşık {before}° sapıyorlar; ({axes}) olarak okununca {after}°. Z yukarıdan Y yukarıya geçiş gibi bir eksen değişimi, büyük olasılıkla yalnızca birine uygulanmış.',
  'NORMALS_IN_OTHER_AXES.mirrored':
    '{at} konumları aynalanmış, ama normalleri ve sarımı aynı kalmış. Hacmi negatif ve normalleri ({axes}) olarak okununca uyuyor: yüzlerinden {before}° değil, {after}° sapıyorlar.',
  NORMALS_AT_ODDS:
    '{at} normalleri yüzlerini izlemiyor. Yüzlerden yaklaşık {lean}° sapıyorlar. Bitki örtüsü, saç ve çizgi film gölgelemesi için bu doğrudur.',
  'NORMALS_AT_ODDS.scrambled':
    '{at} normalleri başka vertex’lere ait görünüyor. Yüzlerinden yaklaşık {lean}° sapıyor ve aynı üçgende birbiriyle çelişiyorlar.',
  SMOOTHED_HARD_EDGES:
    '{at} normalleri yüzlerinden yaklaşık {lean}° sapıyor. Keskin kenarlar boyunca yumuşatılmışlar; düz yüzler yuvarlakmış gibi gölgelenir. Bir normal map bunu dengeliyorsa doğrudur.',
  INSIDE_OUT: '{at} ters yüz: yüzleri içe bakıyor. Yalnızca bir gökyüzü kutusu ya da oda böyle olmalıdır.',
  'INSIDE_OUT.open': '{at} ters yüz görünüyor: yüzleri çoğunlukla içe bakıyor. Bir iç mekân için bu doğrudur.',
  'INSIDE_OUT.doubleSided': '{at} yüzleri içe bakıyor. Materyali çift yüzlü olduğu için bu görünmüyor.',
  'INSIDE_OUT.encloses':
    '{at} yüzleri içe bakıyor. Bir oda, gökyüzü, dış çizgi ya da boşluk gibi, başka geometrinin çevresinde veya içinde.',
  'hint.closed': 'Kapalı bir yüzey ve hacmi negatif.',
  'hint.together': 'Mesh’inin öteki primitive’leriyle birlikte, hacmi negatif olan kapalı bir yüzey oluşturuyor.',
  'hint.likewise': 'Kapalı değil, ama bu dosyanın kapalı parçaları gibi onun da hacmi negatif.',
  'hint.open': 'Hacmi negatif, ama kapalı olmadığı için bu bir kanıt değil.',
  REVERSED_DUPLICATES: `{at} yüzlerini iki kez içeriyor. ${doubled} Bu, bir yüzeyi çift yüzlü yapmanın olağan bir yoludur, ama arka yüzler çizilirse titreşebilir.`,
  'REVERSED_DUPLICATES.normals': `{at} yüzlerini aynı normallerle iki kez içeriyor. ${doubled} Her çiftten biri arkadan aydınlanır ve arka yüzler çizilirse titreşirler. Yapraklarda ve kartlarda bilerek yapılmış olabilir.`,
  'hint.sampled': 'Bu sayı bir örneklemden kestirildi.',
  FAR_JOINTS:
    '{at} uzak joint’lere bağlı. Bu skin’in (skins[{skin}]) vertex’lerinin {share:percent} kadarı, çok daha yakını varken uzak bir joint’i izliyor. Büyük olasılıkla skin.joints, JOINTS’in beklediği sırada değil. Dururken doğru görünür, hareket edince yırtılır. Dönme noktaları uzak bir makinede bilerek yapılmış olabilir.',
  JOINT_ORDER:
    'skins[{skin}] joint’lerini ters bağlama matrislerinden farklı sırada listeliyor. Matrisler joint’leri tam node’ların olduğu yerlerde bekliyor, ama {all} joint’ten {some} tanesi bir başkasının yerinde.',
  BLEND_ON_OPAQUE:
    'materials[{material}] opak olduğu halde alphaMode değeri BLEND; bu, mesh’i ters yüz gösterebilir. Çoğu görüntüleyici onun için derinlik yazmaz ve uzak yüzler yakındakileri örter. OPAQUE bunu giderir.',
  MANY_INFLUENCES:
    '{who}, {count} vertex’e dörtten çok joint veriyor; birçok motor yalnızca dördünü kullanır. {row} numaralı satırda {value} tane var.',
  UNSORTED_WEIGHTS:
    '{who} en büyük ağırlığı başa yazmıyor; bu, daha az joint kullanan motorları yanıltır. {count} vertex böyle; örneğin {row} numaralı satır.',

  MENDED: '{name} düzeltmesini gerektiren bir şey yoktu.',
  'MENDED.winding': '{primitives} primitive’de, normallere ters düşen sarım çevrildi.',
  'MENDED.normals': '{primitives} primitive’in normalleri yüzlere uyacak biçimde döndürüldü.',
  'MENDED.insideOut':
    '{primitives} primitive’in sarımı ve normalleri ters çevrildi. Hacmi hangi yöne bakması gerektiğini söyleyemeyen parçalara dokunulmadı.',
  'MENDED.flatNormals':
    '{primitives} primitive’in normalleri ve tanjantları kaldırıldı; görüntüleyiciler her yüzü düz gölgeleyecek.',
  'MENDED.unitNormals':
    '{primitives} primitive’in normalleri artık 1 uzunluğunda. Yönü olmayanlar, yüzlerinin yönünü aldı.',
  'MENDED.unitWeights':
    '{primitives} primitive’in ağırlıklarının toplamı artık 1. Hiç ağırlığı olmayan vertex ilk joint’ini izliyor.',
};
